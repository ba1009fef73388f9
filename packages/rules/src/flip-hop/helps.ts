import type { Random } from '../random.ts';
import { solve } from './par.ts';
import type { Settings } from './state.ts';
import type { Grid, Objective } from './tiles.ts';
import { CELLS, moveTile, pairOf, randomGrid, wrongCells } from './tiles.ts';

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
