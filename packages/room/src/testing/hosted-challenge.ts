import { GAMES } from '@flipnight/protocol/games';
import { gameTime } from '@flipnight/protocol/match/state';
import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { seeded } from '@flipnight/rules/random';
import { memoryLog } from '../core/memory-log.ts';
import { Admission } from '../hosting/admission.ts';
import { Challenges } from '../hosting/challenges.ts';
import { localHost } from '../hosting/local.ts';

/** Ann's challenge under the real host, on a clock that moves only when told. */
export async function hostedChallenge(request, start = Date.parse('2027-03-01T12:00Z')) {
  const time = fakeTime(start);
  let beatAt = 0;
  const lastBeat = { read: () => beatAt, write: (at) => (beatAt = at) };
  const options = {
    log: memoryLog(),
    links: new Map(),
    clock: time.clock,
    timers: time.timers,
    dice: seeded(1),
    lastBeat,
  };
  let host = localHost(options);
  let ids = 0;
  const challenges = () => new Challenges(new Admission(host.rooms));

  /** Lets the timers that some work waits for go off, with no time passing. */
  async function done(work) {
    let isDone = false;
    const working = work.finally(() => (isDone = true));
    while (!isDone) await time.pass();
    return working;
  }

  async function enter(secret, code) {
    const session = host.connect({ send() {}, close() {} });
    const ask = (message, input) => done(new Promise((reply) => session.receive(message, input, reply)));
    const welcome = await ask('enter', { secret, code });
    const room = async () => (await host.rooms.open(code)).room;
    const run = {
      welcome,
      room,
      send: (command) => ask('command', { id: `c${ids++}`, ...command }),
      leave: () => done(Promise.resolve(session.end())),
      /** Plays as a bot of some level would, until the test holds or the run is over. */
      async play(level = 2, until = () => false) {
        for (let { match } = await room(); !match.result && !until(match.state); { match } = await room()) {
          const { rules } = GAMES[match.game];
          const now = gameTime(match.clock, time.clock());
          const plan = rules.botMove(match.state, 0, level, now);
          await time.pass(Math.max(0, (plan?.at ?? rules.deadline(match.state)) - now));
          if (plan) await run.send({ type: 'play', match: 1, move: plan.move });
        }
        return run;
      },
    };
    return run;
  }

  function person(name) {
    const secret = name.padEnd(20, '_');
    const self = {
      secret,
      make: (more) => done(challenges().make({ secret, profile: { name }, ...request, ...more }, '')),
      look: (more, at = link) => done(challenges().visit(at, { secret, ...more }, '')),
      order: (order) => self.look({ order }),
      trace: (whose, day = '') => challenges().trace(link, { secret, person: whose, day }),
      enter: (code) => enter(secret, code),
      join: () => self.order({ type: 'play', profile: { name } }),
      begin: async () => self.enter((await self.join()).open.at(-1).run),
      async finish(level) {
        await (await (await self.begin()).play(level)).leave();
        return self.look();
      },
    };
    return self;
  }

  const ann = person('Ann');
  const { link } = await ann.make();
  return {
    time,
    link,
    ann,
    person,
    rooms: () => host.rooms,
    /** The server is off for so long. */
    async outage(ms) {
      await host.rooms.close();
      await time.pass(ms);
      host = localHost(options);
    },
  };
}
