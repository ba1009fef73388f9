import { best, indexesWhere, item } from '../lists.ts';
import {
  backOf,
  CELLS,
  type Cell,
  type Face,
  facingOf,
  type Grid,
  type Objective,
  snailOf,
  type Tile,
  type TileMove,
} from './tiles.ts';

/** For each cell, the cell whose tile is to end up there. */
export type Layout = readonly Cell[];

/** Every way of sharing the tiles out so that each cell can show its snail. None if the objective cannot be built. */
export function layouts(grid: Grid, objective: Objective): Layout[] {
  const candidates = objective
    .map(snailOf)
    .map((snail) => indexesWhere(grid, (tile) => snailOf(tile) === snail || backOf(tile) === snail));
  const found: Layout[] = [];
  const chosen: Cell[] = [];
  function extend(): void {
    if (chosen.length === CELLS) found.push([...chosen]);
    for (const from of candidates[chosen.length] ?? []) {
      if (chosen.includes(from)) continue;
      chosen.push(from);
      extend();
      chosen.pop();
    }
  }
  extend();
  return found;
}

/** The flip and turns that make a tile, once in its cell, show a face. */
export function finishingMoves(tile: Tile, face: Face, cell: Cell, facing: boolean): TileMove[] {
  const moves: TileMove[] = snailOf(tile) === snailOf(face) ? [] : [{ type: 'flip', cell }];
  const quarters = facing ? (facingOf(face) - facingOf(tile) + 4) % 4 : 0;
  if (quarters === 3) return [...moves, { type: 'rotate', cell, by: -1 }];
  for (let turn = 0; turn < quarters; turn++) moves.push({ type: 'rotate', cell, by: 1 });
  return moves;
}

/** Each swap brings a tile home, so a cycle of n cells takes n - 1 swaps, which is the fewest possible. */
function movesFor(grid: Grid, objective: Objective, layout: Layout, facing: boolean): TileMove[] {
  const origins = grid.map((_, cell) => cell);
  return layout.flatMap((from, cell): TileMove[] => {
    const now = origins.indexOf(from);
    origins[now] = item(origins, cell);
    origins[cell] = from;
    const finish = finishingMoves(item(grid, from), item(objective, cell), cell, facing);
    return now === cell ? finish : [{ type: 'swap', cell: now, with: cell }, ...finish];
  });
}

/** A shortest way from a grid to an objective, cell by cell; its length is the par. Null if there is none. */
export function solve(grid: Grid, objective: Objective, facing: boolean): TileMove[] | null {
  const ways = layouts(grid, objective).map((layout) => movesFor(grid, objective, layout, facing));
  return ways.length ? best(ways, (moves) => -moves.length) : null;
}

export const par = (grid: Grid, objective: Objective, facing: boolean): number =>
  solve(grid, objective, facing)?.length ?? 0;
