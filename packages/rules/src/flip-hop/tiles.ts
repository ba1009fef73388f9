import { indexesWhere, item, update } from '../lists.ts';
import { type Random, shuffle } from '../random.ts';

export type Snail = 'A' | 'B' | 'C' | 'D' | 'E' | 'F';
/** Quarter turns clockwise from upright. */
export type Facing = 0 | 1 | 2 | 3;
/** The snail on show, the snail beneath, and the facing. */
export type Tile = `${Snail}${Snail}${Facing}`;
export type Face = `${Snail}${Facing}`;
/** From 0 to 8, row by row. */
export type Cell = number;
export type Grid = readonly Tile[];
export type Objective = readonly Face[];

export type TileMove =
  | { readonly type: 'swap'; readonly cell: Cell; readonly with: Cell }
  | { readonly type: 'rotate'; readonly cell: Cell; readonly by: 1 | -1 }
  | { readonly type: 'flip'; readonly cell: Cell };

export const SNAILS: readonly Snail[] = ['A', 'B', 'C', 'D', 'E', 'F'];
export const CELLS = 9;
export const TILE_SET: Grid = ['AB0', 'AC0', 'BC0', 'DE0', 'DF0', 'EF0', 'AD0', 'BE0', 'CF0'];

export const snailOf = (shown: Tile | Face): Snail => shown[0] as Snail;
export const backOf = (tile: Tile): Snail => tile[1] as Snail;
export const facingOf = (shown: Tile | Face): Facing => Number(shown[shown.length - 1]) as Facing;
export const faceOf = (tile: Tile): Face => `${snailOf(tile)}${facingOf(tile)}`;
/** The same for a tile however it lies. */
export const pairOf = (tile: Tile): string => [snailOf(tile), backOf(tile)].sort().join('');

const flipped = (tile: Tile): Tile => `${backOf(tile)}${snailOf(tile)}${facingOf(tile)}`;
const turned = (tile: Tile, by: number): Tile =>
  `${snailOf(tile)}${backOf(tile)}${((facingOf(tile) + by + 4) % 4) as Facing}`;

export const upright = (tile: Tile): Tile => turned(tile, -facingOf(tile));

export function moveTile(grid: Grid, move: TileMove): Grid {
  if (move.type === 'flip') return update(grid, move.cell, flipped);
  if (move.type === 'rotate') return update(grid, move.cell, (tile) => turned(tile, move.by));
  return grid.map((tile, cell) =>
    cell === move.cell ? item(grid, move.with) : cell === move.with ? item(grid, move.cell) : tile,
  );
}

export const undone = (move: TileMove): TileMove =>
  move.type === 'rotate' ? { ...move, by: move.by === 1 ? -1 : 1 } : move;

export const cellsOf = (move: TileMove): Cell[] => (move.type === 'swap' ? [move.cell, move.with] : [move.cell]);

export const rowOf = (cell: Cell): number => Math.floor(cell / 3);
export const columnOf = (cell: Cell): number => cell % 3;
export const distance = (a: Cell, b: Cell): number =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));

export function randomGrid(random: Random): Grid {
  return shuffle(TILE_SET, random).map((tile) => turned(random(2) ? flipped(tile) : tile, random(4)));
}

export function wrongCells(grid: Grid, objective: Objective, facing: boolean): Cell[] {
  return indexesWhere(objective, (face, cell) => {
    const tile = item(grid, cell);
    return snailOf(tile) !== snailOf(face) || (facing && facingOf(tile) !== facingOf(face));
  });
}

/** Laid out from a real set, so it can be built. No grid matches it already, even with facing ignored. */
export function randomObjective(grids: readonly Grid[], random: Random): Objective {
  for (;;) {
    const objective = randomGrid(random).map(faceOf);
    if (grids.every((grid) => wrongCells(grid, objective, false).length > 0)) return objective;
  }
}

const isNine = (value: unknown, pattern: RegExp): boolean =>
  Array.isArray(value) &&
  value.length === CELLS &&
  value.every((entry) => typeof entry === 'string' && pattern.test(entry));

export function parseGrid(value: unknown): Grid | null {
  if (!isNine(value, /^[A-F]{2}[0-3]$/)) return null;
  const pairs = new Set((value as Grid).map(pairOf));
  return TILE_SET.every((tile) => pairs.has(pairOf(tile))) ? (value as Grid) : null;
}

export const parseObjective = (value: unknown): Objective | null =>
  isNine(value, /^[A-F][0-3]$/) ? (value as Objective) : null;
