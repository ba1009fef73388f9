import { expect, test } from 'vitest';
import { oneEach } from '../awards.ts';
import { grudges } from '../vengeance/awards.ts';
import { awards } from './awards.ts';
import { bestRound, raceOf, totalsAfter } from './sheet.ts';

const rounds = [
  [10, 30, 0],
  [0, 11, 5],
  [52, 0, 20],
  [60, 10, 0],
];
const totals = [122, 51, 25];

test('a head start is what the rounds leave of a total, and a team races on its average', () => {
  const sheet = { rounds, totals: [122, 51, 32], teams: [0, 0, 1] };
  expect(totalsAfter(sheet, 0)).toEqual([0, 0, 7]);
  expect(raceOf(sheet)).toEqual([
    [0, 7],
    [20, 7],
    [25.5, 12],
    [51.5, 32],
    [86.5, 32],
  ]);
});

test('the best round is the one that put the winner ahead for good', () => {
  expect(bestRound({ rounds, totals }, 0)).toEqual({ round: 3, side: 0, points: 52, behind: 31 });
});

test('a winner who never trailed has their biggest round told, and a team its average', () => {
  expect(bestRound({ rounds, totals, teams: [1, 1, 0] }, 0)).toEqual({ round: 4, side: 1, points: 35, behind: 0 });
});

test('nobody is both the most vengeful and the most wronged, or gets any second award', () => {
  const reviews = [{ luck: 0 }, { luck: 9, harmDone: 30, harmSuffered: 40 }, { luck: -4, harmDone: 1 }];
  const state = { rounds, totals, reviews };
  const won = oneEach([...grudges(state), ...awards(state)]);
  expect(won.map(({ seat, kind }) => `${seat} ${kind}`)).toEqual(['1 vengeful', '0 comeback', '2 unluckiest']);
});

test('the same record is not both safe and reckless, and the winner was not robbed', () => {
  const level = {
    rounds: [
      [9, 5],
      [0, 0],
      [9, 5],
      [0, 0],
    ],
    totals: [18, 10],
    reviews: [{ luck: -20 }, { luck: 0 }],
  };
  expect(awards(level).map(({ kind }) => kind)).toEqual(['bigRound', 'bestRound']);
});
