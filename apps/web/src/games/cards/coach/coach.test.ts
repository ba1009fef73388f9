import { dealPuzzle, NEW_SOLVER } from '@flipnight/rules/cards/adviser/puzzles';
import { coach } from '@flipnight/rules/flip7/coach';
import { flip7 } from '@flipnight/rules/flip7/game';
import { range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt, playOut } from '@flipnight/rules/simulate';
import { coach as vengeanceCoach } from '@flipnight/rules/vengeance/coach';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { expect, test } from 'vitest';
import { percent } from '../../../words/formats.ts';
import { analyst } from './analyst.ts';
import { roundedAccount, sentenceFor, unitOf } from './explaining.ts';
import { positionOf } from './position.ts';
import { afterAnswer, dueIn } from './puzzle-queue.ts';
import { en } from './words/en.ts';

const w = { ...en, tag: 'en' };
const name = (seat) => 'ABCD'[seat];

function played(game, settings, seats, seed, teams) {
  const random = seeded(seed);
  const players = range(seats).map(String);
  const opening = game.start({ ...game.defaults, target: 70, ...settings }, players, contextAt(0, random), { teams });
  const levels = players.map(() => 1);
  return { opening, events: [...playOut(game, opening, levels, random)].flatMap(({ events }) => events) };
}

const TABLES = [
  ['Flip 7', flip7, coach, {}, 3],
  ['alone', flip7, coach, {}, 1],
  ['teams, all at once', flip7, coach, { allAtOnce: true }, 4, [0, 1, 0, 1]],
  ['With a Vengeance', vengeance, vengeanceCoach, {}, 3],
  ['Brutal', vengeance, vengeanceCoach, { brutal: true }, 2],
];

test.each(TABLES)(
  '%s: a review adds up, is put into words, and each moment can be played on',
  (_, game, its, settings, seats, teams) => {
    let points = 0;
    for (const seed of range(3)) {
      const record = played(game, settings, seats, seed, teams);
      for (const [seat, review] of analyst(game, its).review(record).seats.entries()) {
        const { start, luck, choice, others, end } = roundedAccount(review, unitOf(seats === 1, w));
        expect(sum([start, luck, choice, others]), `seed ${seed}`).toBeCloseTo(end);
        expect(Math.abs(luck - review.luck)).toBeLessThan(0.021);
        expect(analyst(game, its).marks(record, seat).accuracy).toBe(review.accuracy);
        for (const { reason, state } of review.turningPoints) {
          points++;
          expect(sentenceFor(reason, name, w)).not.toMatch(/undefined|NaN/);
          const { state: again, at } = positionOf({ players: [], teams }, state, seat);
          const levels = state.hands.map(() => 3);
          expect([...playOut(game, again, levels, seeded(seed), at)].at(-1).state.phase.is).toBe('won');
        }
      }
    }
    expect(points).toBeGreaterThan(0);
  },
);

test('only a certainty is shown as 0% or 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((share) => percent(share, 'en'))).toEqual(['0%', '1%', '50%', '99%', '100%']);
});

test('a miss comes back after five new puzzles, moves the rating only once, and leaves when it is solved', () => {
  const [missed, other] = [1, 2].map((seed) => dealPuzzle(flip7, coach, seed, NEW_SOLVER));
  let queue = afterAnswer({ solver: NEW_SOLVER, missed: [] }, missed, false);
  expect(queue.solver.rating).toBeLessThan(NEW_SOLVER.rating);
  for (const isSolved of [false, true]) {
    for (const _ of range(5)) {
      expect(dueIn(queue)).toBeUndefined();
      queue = afterAnswer(queue, other, true);
    }
    const due = JSON.parse(JSON.stringify(dueIn(queue)));
    expect(analyst(flip7, coach).explain(due.state, due.seat).advice).toEqual(missed.advice);
    const { solver } = queue;
    queue = afterAnswer(queue, due, isSolved);
    expect(queue.solver).toBe(solver);
  }
  expect(queue.missed).toEqual([]);
});

test('somebody who misses every puzzle still gets a new one at least every other time', () => {
  const puzzle = { state: {}, seat: 0, theme: 'lead', difficulty: 1000 };
  let queue = { solver: NEW_SOLVER, missed: [] };
  for (const _ of range(200)) queue = afterAnswer(queue, puzzle, false);
  expect(queue.solver.answered).toBeGreaterThanOrEqual(100);
});
