import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { seeded } from '@flipnight/rules/random';
import { memoryLog } from '../core/memory-log.ts';
import { Admission } from '../hosting/admission.ts';
import { localHost } from '../hosting/local.ts';
import { HostSession } from '../hosting/session.ts';

/** A room under the real host, on a clock that moves only when told. */
export async function hostedRoom(game = 'flip7', settings = {}) {
  const time = fakeTime();
  const options = { log: memoryLog(), links: new Map(), clock: time.clock, timers: time.timers, dice: seeded(1) };
  let host = localHost(options);
  let ids = 0;

  function connect(name, peer) {
    const visitor = { heard: [], isClosed: false, secret: name.padEnd(20, '_') };
    const session = new HostSession(
      new Admission(host.rooms),
      {
        send: (message) => visitor.heard.push(message),
        close: () => Object.assign(visitor, { isClosed: true }),
      },
      peer,
    );
    const ask = (message, input) => new Promise((reply) => session.receive(message, input, reply));
    return Object.assign(visitor, {
      ask,
      tell: (message, input) => session.receive(message, input),
      end: () => session.end(),
      send: (command) => ask('command', { id: `c${ids++}`, ...command }),
      enter: (code) => ask('enter', { secret: visitor.secret, code, profile: { name } }),
      watch: (where) => ask('watch', { secret: visitor.secret, ...where }),
    });
  }

  const ann = connect('Ann');
  const { code } = await ann.ask('host', { secret: ann.secret, game, settings, profile: { name: 'Ann' } });
  await ann.enter(code);
  return {
    time,
    ann,
    code,
    connect,
    log: options.log,
    room: async () => (await host.rooms.find(code)).room,
    platform: () => host.rooms.platform,
    services: () => host.rooms.services,
    async restart() {
      await host.rooms.close();
      host = localHost(options);
    },
  };
}
