import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { expect, test } from 'vitest';
import { batcher } from './batcher.ts';

const move = (seq) => [seq];

function gatherFor(ms) {
  const time = fakeTime(0);
  const followed = [];
  const follow = (commits) => followed.push([time.clock(), commits.length]);
  const { add, putOff } = batcher(time.timers, time.clock, follow);
  return { time, followed, giveWay: putOff, hear: (commits) => add(commits, commits.every(Array.isArray) ? ms : 0) };
}

test('routine moves are followed together, and anything else takes them with it at once', async () => {
  const { time, followed, hear } = gatherFor(100);
  hear([move(1)]);
  await time.pass(60);
  hear([move(2)]);
  await time.pass(60);
  hear([move(3)]);
  hear([{ seq: 4, at: 0, events: [] }]);
  await time.pass(1000);
  expect(followed).toEqual([
    [100, 2],
    [120, 2],
  ]);
});

test('a client with no screen follows each move as it comes', () => {
  const { followed, hear } = gatherFor(0);
  hear([move(1)]);
  expect(followed).toEqual([[0, 1]]);
});

test('moves give way to the player’s own hand, but never for more than half a second', async () => {
  const { time, followed, hear, giveWay } = gatherFor(100);
  hear([move(1)]);
  for (let tap = 0; tap < 10; tap++) {
    giveWay(160);
    await time.pass(90);
  }
  expect(followed).toEqual([[500, 1]]);
});
