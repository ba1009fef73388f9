import { best, item } from '../lists.ts';
import { isLimitedTo, type Rule } from './dues.ts';
import { finishingMoves, layouts, solve } from './par.ts';
import { CELLS, type Cell, columnOf, distance, type Grid, type Objective, rowOf, type TileMove } from './tiles.ts';

/** One step from a later cell toward an earlier one, along a path that disturbs no cell before that. */
function stepToward(from: Cell, to: Cell): Cell {
  if (columnOf(from) === columnOf(to)) return from - 3;
  return rowOf(from) === rowOf(to) ? from - 1 : from + Math.sign(columnOf(to) - columnOf(from));
}

/**
 * Fills the cells in order, always by the layout with the longest run already in place. The run never shortens and
 * the next tile always comes nearer, so choosing afresh after every move still reaches the end.
 */
function nextInOrder(grid: Grid, objective: Objective, facing: boolean, neighboursOnly: boolean): TileMove | null {
  const gaps = layouts(grid, objective).map((layout) => {
    const cell = layout.findIndex((from, to) => from !== to);
    return cell < 0 ? { cell: CELLS, from: CELLS } : { cell, from: item(layout, cell) };
  });
  const { cell, from } = best(gaps, (gap) => gap.cell * CELLS - distance(gap.from, gap.cell));
  for (let placed = 0; placed < cell; placed++) {
    const [move] = finishingMoves(item(grid, placed), item(objective, placed), placed, facing);
    if (move) return move;
  }
  return cell === CELLS ? null : { type: 'swap', cell: from, with: neighboursOnly ? stepToward(from, cell) : cell };
}

/** A legal move toward the objective, or null once the grid matches. Only an expert finds the shortest way. */
export function nextMove(
  grid: Grid,
  objective: Objective,
  facing: boolean,
  rules: readonly Rule[],
  expert: boolean,
): TileMove | null {
  const neighboursOnly = isLimitedTo(rules, 'neighbours');
  const anticlockwise = isLimitedTo(rules, 'anticlockwise');
  // A forced detour can lengthen the shortest way, and send an expert round in circles.
  const move =
    expert && !neighboursOnly && !anticlockwise
      ? (solve(grid, objective, facing)?.[0] ?? null)
      : nextInOrder(grid, objective, facing, neighboursOnly);
  return move?.type === 'rotate' && anticlockwise ? { ...move, by: -1 } : move;
}
