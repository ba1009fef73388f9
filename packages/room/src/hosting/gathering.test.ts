import { range } from '@flipnight/rules/lists';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostedRoom } from '../testing/hosted-room.ts';

const FLIP = { type: 'flip', cell: 0 };

/** Three racers and a watcher, on a node that is so busy. */
async function race(busy) {
  const { ann, code, connect, time, room, platform } = await hostedRoom('flip-hop', { roundSeconds: 0 });
  const racers = [ann, connect('Bo'), connect('Cy')];
  for (const racer of racers.slice(1)) await racer.enter(code);
  const watcher = connect('Wes');
  await watcher.watch({ watch: (await room()).links.watch });
  await ann.send({ type: 'start' });
  while ((await room()).match.state.phase.is !== 'race') await time.pass(1000);
  platform().busy = () => busy;
  const { seq, match } = await room();
  const readers = [...racers, watcher];
  for (const reader of readers) reader.heard.length = 0;
  const acts = [0, 0, 0];
  return {
    time,
    room,
    play(seat, move, how = 'tell') {
      const act = acts[seat]++;
      const command = { id: `m${act}`, type: 'play', match: match.number, move: { ...move, round: 1, act } };
      return racers[seat][how]('command', command);
    },
    /** For each reader, its frames, as the numbers of their commits since the race began. */
    frames: () =>
      readers.map(({ heard }) =>
        heard.filter(({ name }) => name === 'commits').map(({ content }) => content.map((each) => each.seq - seq)),
      ),
  };
}

test('on a quiet node nothing waits', async () => {
  const { play, frames, time } = await race(0.04);
  for (const seat of [0, 1]) await Promise.all([play(seat, FLIP), time.pass(0)]);
  expect(frames()).toEqual(range(4).map(() => [[1], [2]]));
});

test('on a busier one a move after a lull goes at once, and those close behind it share a frame within 20 ms', async () => {
  const { play, frames, time } = await race(0.3);
  for (const seat of [0, 1, 2]) await Promise.all([play(seat, FLIP), time.pass(6)]);
  expect(frames()).toEqual(range(4).map(() => [[1]]));
  await time.pass(2);
  expect(frames()).toEqual(range(4).map(() => [[1], [2, 3]]));
});

test('a move that has waited keeps the time of its arrival', async () => {
  const { play, room, time } = await race(1);
  const arrived = time.clock();
  await Promise.all([play(0, FLIP), time.pass(240)]);
  expect((await room()).at).toBe(arrived);
});

test('under heavy load they gather for longer, and each reader gets one frame for all', async () => {
  const { play, frames, time } = await race(0.9);
  for (const seat of [0, 1, 1, 2, 0, 2]) await Promise.all([play(seat, FLIP), time.pass(70)]);
  await time.pass(100);
  expect(frames()).toEqual(
    range(4).map(() => [
      [1, 2, 3, 4],
      [5, 6],
    ]),
  );
});

test('the wait grows with the load, to 240 ms', async () => {
  async function waitAt(busy) {
    const { play, frames, time } = await race(busy);
    const sent = time.clock();
    await Promise.all([play(0, FLIP), time.pass(0)]);
    while (frames()[1].length === 0) await time.pass(2);
    return time.clock() - sent;
  }
  expect(await Promise.all([0.5, 0.58, 0.64, 1].map(waitAt))).toEqual([0, 40, 120, 240]);
});

test.each([
  ['a claim', { type: 'claim' }, 'tell'],
  ['a move that asks for an answer', FLIP, 'ask'],
])('%s never waits, and what was gathered goes before it', async (_, move, how) => {
  const { play, frames, time } = await race(1);
  await Promise.all([play(1, FLIP), time.pass(50)]);
  play(2, FLIP);
  await Promise.all([play(0, move, how), time.pass(0)]);
  expect(frames().map((each) => each.flat().slice(0, 3))).toEqual(range(4).map(() => [1, 2, 3]));
});

test('a hit never waits', async () => {
  const { ann, code, connect, time, room, platform } = await hostedRoom('flip7');
  const bo = connect('Bo');
  await bo.enter(code);
  await ann.send({ type: 'start' });
  while ((await room()).match.state.phase.is !== 'turn') await time.pass(500);
  platform().busy = () => 1;
  const { number, state } = (await room()).match;
  const hit = { id: 'hit', type: 'play', match: number, move: { type: 'hit', ask: state.ask } };
  await Promise.all([[ann, bo][state.phase.seat].tell('command', hit), time.pass(0)]);
  expect([ann, bo].map(({ heard }) => heard.at(-1).content.at(-1).id)).toEqual(['hit', 'hit']);
});

test('a game’s own steps are not held as moves are', async () => {
  const { ann, time, platform } = await hostedRoom('flip7');
  for (const _ of range(2)) await ann.send({ type: 'addBot' });
  platform().busy = () => 1;
  await ann.send({ type: 'start' });
  ann.heard.length = 0;
  while (ann.heard.length === 0) await time.pass(5);
  expect(time.clock() - ann.heard[0].content[0].at).toBeLessThanOrEqual(20);
});

test('however moves fall, every reader is sent each once, in order', async () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom('tell', 'tell', 'tell', 'ask'), fc.constantFrom(0, 5, 30, 200));
  const property = fc.asyncProperty(fc.array(step, { minLength: 20 }), async (steps) => {
    const { play, frames, time } = await race(1);
    for (const [seat, how, ms] of steps) await Promise.all([play(seat, FLIP, how), time.pass(ms)]);
    await time.pass(240);
    expect(frames().map((each) => each.flat())).toEqual(range(4).map(() => steps.map((_, index) => index + 1)));
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});
