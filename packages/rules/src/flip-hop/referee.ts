import { solve } from './par.ts';
import { parseGrid, parseObjective, wrongCells } from './tiles.ts';

/** @public */
export function referee(fields: Readonly<Record<string, unknown>>): object {
  const { facing = true } = fields;
  const grid = parseGrid(fields.grid);
  const objective = parseObjective(fields.objective);
  if (!grid) return { error: 'grid' };
  if (typeof facing !== 'boolean') return { error: 'facing: expected true or false' };
  const moves = objective && solve(grid, objective, facing);
  return objective && moves
    ? { wrong: wrongCells(grid, objective, facing), par: moves.length }
    : { error: 'objective' };
}
