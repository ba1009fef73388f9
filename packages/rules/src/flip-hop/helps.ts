import { item, range } from '../lists.ts';
import type { Random } from '../random.ts';
import { solve } from './par.ts';
import type { Racer, Settings } from './state.ts';
import type { Cell, Grid, Objective } from './tiles.ts';
import { backOf, CELLS, moveTile, pairOf, randomGrid, snailOf, wrongCells } from './tiles.ts';

// A house rule: some of a racer's tiles start each round already right.

/** One is always left to do. */
export const MOST_HELP = CELLS - 1;
/** Evening up gives this many for each win behind. */
const TILES_A_WIN = 3;

export function helpFor({ helps }: Settings, player: string, behind = 0): number {
  const given = (helps && Object.hasOwn(helps, player) && helps[player]) || 0;
  return Math.min(MOST_HELP, Math.max(given, behind * TILES_A_WIN));
}

/** The first cells are right, and the other tiles lie at random, with at least one showing the wrong snail. */
export function helpedGrid(grid: Grid, objective: Objective, right: number, random: Random): Grid {
  const solved = (solve(grid, objective, true) ?? []).reduce(moveTile, grid);
  const kept = solved.slice(0, right);
  for (;;) {
    const helped = [
      ...kept,
      ...randomGrid(random).filter((tile) => !kept.some((other) => pairOf(other) === pairOf(tile))),
    ];
    if (wrongCells(helped, objective, false).length > 0) return helped;
  }
}

/** The cells whose tiles still lie right as they were given. Where facing is ignored, a turn changes nothing. */
export const givenCells = ({ help = 0, grid, facing }: Racer, start: Grid): Cell[] =>
  range(help).filter((cell) => {
    const [now, given] = [item(grid, cell), item(start, cell)];
    return facing ? now === given : snailOf(now) === snailOf(given) && backOf(now) === backOf(given);
  });
