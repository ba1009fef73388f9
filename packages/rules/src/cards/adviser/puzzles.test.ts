import { describe, expect, test } from 'vitest';
import { range } from '../../lists.ts';
import { seeded } from '../../random.ts';
import { advise } from './advise.ts';
import { afterPuzzle, dealPuzzle, NEW_SOLVER } from './puzzles.ts';
import { FLIP7, VENGEANCE } from './testing/positions.ts';

describe.each([FLIP7, VENGEANCE])('$name', ({ game, coach }) => {
  const deal = (answered) => dealPuzzle(game, coach, 1, { ...NEW_SOLVER, answered });
  const puzzles = range(16).map(deal);

  test('a seed always deals the same puzzle', () => {
    expect(deal(3)).toEqual(puzzles[3]);
  });

  test('a puzzle survives being stored, and its answer is the best by several points', () => {
    for (const puzzle of puzzles) {
      const { state, seat } = JSON.parse(JSON.stringify(puzzle));
      const [answer, next] = advise(coach, state, seat);
      expect(answer).toEqual(puzzle.advice[0]);
      expect(answer.value - next.value).toBeGreaterThanOrEqual(0.03);
    }
  });

  test('the first five are hit or stay, and then come targets too', () => {
    expect(puzzles.findIndex(({ state }) => state.phase.is === 'aiming')).toBeGreaterThanOrEqual(5);
  });

  test('hitting is the answer about as often as staying', () => {
    const count = (choice) => puzzles.filter(({ advice }) => advice[0].choice === choice).length;
    expect(Math.min(count('hit'), count('stay'))).toBeGreaterThanOrEqual(5);
  });

  test('the rule of thumb is wrong in half, and the themes vary', () => {
    expect(puzzles.slice(0, 12).filter(({ isTrap }) => isTrap)).toHaveLength(6);
    expect(new Set(puzzles.map(({ theme }) => theme)).size).toBeGreaterThanOrEqual(3);
  });
});

test('a hard puzzle wins more than an easy one, and loses less', () => {
  const change = (difficulty, isSolved) => afterPuzzle(NEW_SOLVER, difficulty, isSolved).rating - NEW_SOLVER.rating;
  expect([change(1400, true), change(600, true), change(1400, false), change(600, false)]).toEqual([60, 11, -60, -109]);
});

test('somebody who is right half the time gains nothing, however hard the puzzles', () => {
  const solver = range(20).reduce((before, index) => afterPuzzle(before, 1600, index % 2 === 1), NEW_SOLVER);
  expect(solver.rating).toBeLessThanOrEqual(NEW_SOLVER.rating);
});

test.each([700, 1400])('a rating settles near a true strength of %i', (strength) => {
  const random = seeded(strength);
  let solver = NEW_SOLVER;
  for (const _ of range(200))
    solver = afterPuzzle(solver, solver.rating, random(1000) < 1000 / (1 + 10 ** ((solver.rating - strength) / 400)));
  expect(Math.abs(solver.rating - strength)).toBeLessThan(120);
});
