import { afterEach, expect, test, vi } from 'vitest';
import { GATHER_MS, groupCommit } from './group-commit.ts';

afterEach(() => vi.useRealTimers());

function busy() {
  vi.useFakeTimers();
  const writes = [];
  const group = groupCommit((items) => writes.push(items.join('')));
  group.add('a', true);
  vi.advanceTimersByTime(1);
  return { group, writes };
}

test('after a lull nothing waits, and under load routine items share one write', () => {
  const { group, writes } = busy();
  for (const item of 'bc') group.add(item, true);
  vi.advanceTimersByTime(GATHER_MS - 2);
  expect(writes).toEqual(['a']);
  vi.advanceTimersByTime(1);
  expect(writes).toEqual(['a', 'bc']);
});

test('what is waited for goes at once, after what came before it', () => {
  const { group, writes } = busy();
  group.add('b', true);
  group.add('C', false);
  vi.advanceTimersByTime(1);
  expect(writes).toEqual(['a', 'bC']);
});

test('only the wanted are hurried for', () => {
  const { group, writes } = busy();
  group.add('b', true);
  for (const [wanted, written] of [
    ['z', ['a']],
    ['b', ['a', 'b']],
  ]) {
    group.hurry((item) => item === wanted);
    vi.advanceTimersByTime(1);
    expect(writes).toEqual(written);
  }
});
