import { solve } from '../flip-hop/par.ts';
import { parseGrid, parseObjective, wrongCells } from '../flip-hop/tiles.ts';
import { refereeFlip7 } from './flip7.ts';

function refereeFlipHop(fields: Readonly<Record<string, unknown>>): object {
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

/** The result of one line of a case file; null for a blank line. Trimming takes off a byte-order mark too. */
export function refereeLine(line: string): object | null {
  const text = line.trim();
  if (!text) return null;
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    return { error: `not JSON: ${(error as Error).message}` };
  }
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields))
    return { error: 'not a case: expected a JSON object' };
  const referee = 'grid' in fields ? refereeFlipHop : refereeFlip7;
  return referee(fields as Record<string, unknown>);
}
