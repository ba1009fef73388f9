import { item } from '../lists.ts';
import type { Random } from '../random.ts';
import { sealedDice } from '../sealed.ts';
import { par } from './par.ts';
import { faceOf, type Grid, type Objective, randomGrid } from './tiles.ts';

/** The fewest moves for each objective in turn. They are the same in every deal, so that times can be compared from day to day. */
export const PARS = [14, 15, 16, 17, 18] as const;

function gridAtPar(from: Grid, moves: number, random: Random): Grid {
  for (;;) {
    const grid = randomGrid(random);
    if (par(from, grid.map(faceOf), true) === moves) return grid;
  }
}

/** The tiles that each round starts from. Each shows the objective of the round before, so there is one more than there are rounds. */
export function gridsIn(seed: string): Grid[] {
  const random = sealedDice(seed, 'grids');
  const grids = [randomGrid(random)];
  for (const [index, moves] of PARS.entries()) grids.push(gridAtPar(item(grids, index), moves, random));
  return grids;
}

/** A round's objective, or else one of its spares, counted from 1. */
export function objectiveOf(seed: string, grids: readonly Grid[], round: number, spare: number): Objective {
  const grid = spare
    ? gridAtPar(item(grids, round - 1), item(PARS, round - 1), sealedDice(seed, `spare ${round} ${spare}`))
    : item(grids, round);
  return grid.map(faceOf);
}
