import { expect, test } from 'vitest';
import { range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { flipHop } from './game.ts';
import { cellsIn, dealPicture, hintFor, isAllowed, LEVELS, stillWrong } from './levels.ts';
import { reviewRace } from './review.ts';
import { NO_DUES } from './state.ts';
import { cellsOf, faceOf, moveTile, TILE_SET } from './tiles.ts';

test.each(LEVELS.map((level, index) => [index + 1, level]))(
  'level %i is never made already, and its hints finish it with its own gestures, whatever the child has done',
  (number, level) => {
    const cells = cellsIn(level);
    for (const seed of range(40)) {
      const random = seeded(number, seed);
      const picture = dealPicture(level, random);
      expect(stillWrong(picture.start, picture), `seed ${seed}`).not.toEqual([]);
      let grid = picture.start;
      for (const _ of range(seed % 6)) {
        const type = level.gestures[random(level.gestures.length)];
        grid = moveTile(grid, { type, cell: cells[random(cells.length)], with: cells[random(cells.length)], by: 1 });
      }
      for (let hints = 0, hint = hintFor(grid, picture); hint; hint = hintFor(grid, picture)) {
        expect(isAllowed(level, hint), `seed ${seed}`).toBe(true);
        expect(cells).toEqual(expect.arrayContaining(cellsOf(hint)));
        expect(++hints).toBeLessThan(50);
        grid = moveTile(grid, hint);
      }
    }
  },
);

test('the path begins with one tile to flip, and ends on the whole grid', () => {
  expect(LEVELS[0]).toEqual({ columns: 1, rows: 1, gestures: ['flip'], moves: 1 });
  expect(cellsIn(LEVELS.at(-1))).toHaveLength(9);
});

test('a turn the wrong way and its undoing are wasted, a pause is looking, and a toll is a forfeit', () => {
  const turn = (by) => ({ type: 'rotate', cell: 0, by });
  const objective = moveTile(TILE_SET, turn(1)).map(faceOf);
  const lines = [{ start: TILE_SET, facing: true, moves: 3, par: 1, wrong: [] }];
  const verdict = { round: 1, objective, outcome: 'match', claims: [{ seat: 0, ms: 5000 }], lines };
  const events = [
    { type: 'revealed', objective, since: 1000, dues: [NO_DUES] },
    { type: 'moved', seat: 0, move: turn(-1), at: 4000 },
    { type: 'moved', seat: 0, move: turn(1), at: 4300 },
    { type: 'paid', seat: 0, at: 4800, dues: NO_DUES },
    { type: 'moved', seat: 0, move: turn(1), at: 5100 },
    { type: 'judged', verdict, since: 6200 },
  ];
  const review = reviewRace(events, verdict, 0);
  expect(review.moves.map(({ isDetour }) => isDetour)).toEqual([true, false, false]);
  expect(review.wasted).toBe(2);
  expect(review.pause).toEqual({ ms: 3000, before: 1 });
  expect(review.ms).toEqual({ looking: 3600, moving: 300, wasted: 600, forfeits: 500 });
});

test.each(range(4))('in a game of bots, every move is reviewed, and a winner’s seconds add up (seed %i)', (seed) => {
  const random = seeded(seed);
  const opening = flipHop.start(flipHop.defaults, ['a', 'b', 'c'], contextAt(0, random));
  const turns = [...playOut(flipHop, opening, [1, 2, 3], random)];
  const events = turns.flatMap((turn) => turn.events);
  for (const verdict of turns.at(-1).state.verdicts)
    for (const [seat, line] of verdict.lines.entries()) {
      const { moves, ms, wasted } = reviewRace(events, verdict, seat);
      expect(moves).toHaveLength(line.moves);
      expect(Math.min(...Object.values(ms))).toBeGreaterThanOrEqual(0);
      if (verdict.outcome !== 'match' || verdict.claims[0].seat !== seat) continue;
      expect(wasted).toBe(line.moves - line.par);
      expect(sum(Object.values(ms))).toBeCloseTo(verdict.claims[0].ms);
    }
});
