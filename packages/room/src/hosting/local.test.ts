import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { seeded } from '@flipnight/rules/random';
import { expect, test, vi } from 'vitest';
import { memoryLog } from '../core/memory-log.ts';
import { connectAlone } from './local.ts';

/** A room on a fake clock. Each `open` is a new process on the same log. */
function site(opening) {
  const [log, time, dice] = [memoryLog(), fakeTime(), seeded(1)];
  let beat = 0;
  async function open(given = {}) {
    let isAlive = true;
    const timers = { after: (ms, work) => time.timers.after(ms, () => isAlive && work()) };
    const lastBeat = {
      read: () => beat,
      write(at) {
        beat = at;
      },
    };
    const troubles = [];
    const connection = { send: ({ name, content }) => name === 'trouble' && troubles.push(content), close() {} };
    const { opening: opens = { profile: { name: 'Ann' }, ...opening }, ...rest } = given;
    const session = connectAlone(
      { log, clock: time.clock, dice, timers, lastBeat, ...rest },
      'local',
      opens,
      connection,
    );
    const ask = (name, input) => new Promise((reply) => session.receive(name, input, reply));
    const look = async () => (await ask('enter')).room;
    const kill = () => {
      isAlive = false;
    };
    return {
      room: { command: (command) => ask('command', command) },
      session,
      troubles,
      look,
      kill,
      welcome: await ask('enter'),
    };
  }
  return { log, time, open };
}

const timeLeft = ({ match }, now) => match.state.phase.until - (now - match.clock.behind);

test.each(['flip7', 'flip-hop'])('its timers alone play %s to a winner', async (game) => {
  const { time, open } = site({ game });
  const { room, look } = await open();
  await room.command({ id: 'a', type: 'addBot', level: 3 });
  await room.command({ id: 'b', type: 'start' });
  await time.pass(1_800_000);
  expect((await look()).past).toHaveLength(1);
});

test('a command is answered only once stored, and a repeat has one effect, even in a later process', async () => {
  const { log, open } = site({ game: 'flip7' });
  const command = { id: 'a', type: 'addBot' };
  const first = await open();
  const answer = await first.room.command(command);
  expect(await log.read('local', answer.seq - 1, 1)).toEqual([expect.stringContaining('"joined"')]);
  first.kill();
  const later = await open();
  expect(await later.room.command(command)).toEqual(answer);
  expect((await later.look()).people.length).toBe(2);
});

test.each([
  ['killed', (first) => first.kill()],
  ['left', (first) => first.session.end()],
])('a turn keeps the time that it had when its room was %s', async (_, stop) => {
  const { time, open } = site({ game: 'flip7', start: true });
  const first = await open();
  await time.pass(10_000);
  const left = timeLeft(await first.look(), time.clock());
  stop(first);
  await time.pass(3_600_000);
  expect(timeLeft((await open()).welcome.room, time.clock())).toBe(left);
});

test('two processes on one log take turns, and neither loses the other’s command', async () => {
  const { open } = site({ game: 'flip7' });
  const both = [await open(), await open()];
  const answers = await Promise.all(both.map(({ room }, id) => room.command({ id: `c${id}`, type: 'addBot' })));
  expect(new Set(answers.map(({ seq }) => seq)).size).toBe(2);
  expect((await both[0].look()).people).toHaveLength(3);
});

test('while its log fails it refuses and says so, and then it plays on', async () => {
  const { log, time, open } = site({ game: 'flip7' });
  let isFull = false;
  const { room, troubles } = await open({
    log: { ...log, append: (...all) => (isFull ? Promise.reject(new Error('full')) : log.append(...all)) },
  });
  vi.spyOn(console, 'error').mockReturnValue();
  isFull = true;
  expect(await room.command({ id: 'a', type: 'addBot' })).toEqual({ id: 'a', refused: 'storeDown' });
  isFull = false;
  await time.pass(1000);
  expect(troubles).toEqual(['storeDown', null]);
  expect('seq' in (await room.command({ id: 'a', type: 'addBot' }))).toBe(true);
});

test('bad input, and a room that was never opened, get their refusals', async () => {
  const { open } = site({ game: 'flip7' });
  expect((await open({ opening: null })).welcome).toEqual({ refused: 'noRoom' });
  expect(await (await open()).room.command({ id: 'a', type: 'chat', text: ' ' })).toEqual({
    id: 'a',
    refused: 'badText',
  });
});
