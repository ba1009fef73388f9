// A small child's path to the whole grid: one gesture at a time, on a few tiles.

import { item, range } from '../lists.ts';
import { pick, type Random } from '../random.ts';
import { finishingMoves } from './par.ts';
import type { Cell, Grid, TileMove } from './tiles.ts';
import { CELLS, columnOf, faceOf, moveTile, pairOf, randomGrid, rowOf, upright, wrongCells } from './tiles.ts';

export interface Level {
  /** The part of the grid that is in play, from its top left. */
  readonly columns: number;
  readonly rows: number;
  readonly gestures: readonly TileMove['type'][];
  /** How many moves each picture is from the tiles, at most. */
  readonly moves: number;
}

const ALL = ['flip', 'rotate', 'swap'] as const;

export const LEVELS: readonly Level[] = [
  { columns: 1, rows: 1, gestures: ['flip'], moves: 1 },
  { columns: 2, rows: 1, gestures: ['flip'], moves: 2 },
  { columns: 1, rows: 1, gestures: ['rotate'], moves: 1 },
  { columns: 2, rows: 1, gestures: ['rotate'], moves: 3 },
  { columns: 2, rows: 1, gestures: ['swap'], moves: 1 },
  { columns: 3, rows: 1, gestures: ['swap'], moves: 2 },
  { columns: 2, rows: 2, gestures: ['flip', 'rotate'], moves: 3 },
  { columns: 2, rows: 2, gestures: ['flip', 'swap'], moves: 3 },
  { columns: 2, rows: 2, gestures: ALL, moves: 5 },
  { columns: 3, rows: 2, gestures: ALL, moves: 6 },
  { columns: 3, rows: 3, gestures: ALL, moves: 7 },
  { columns: 3, rows: 3, gestures: ALL, moves: 14 },
];

export interface Picture {
  readonly start: Grid;
  readonly goal: Grid;
}

export const cellsIn = ({ columns, rows }: Level): Cell[] =>
  range(CELLS).filter((cell) => columnOf(cell) < columns && rowOf(cell) < rows);

export const isAllowed = (level: Level, move: TileMove): boolean =>
  level.gestures.includes(move.type) && (move.type !== 'swap' || cellsIn(level).includes(move.with));

export const stillWrong = (grid: Grid, { goal }: Picture): Cell[] => wrongCells(grid, goal.map(faceOf), true);

/** The tiles are shuffled back from the picture, so that each turn that is needed is a plain tap. */
export function dealPicture(level: Level, random: Random): Picture {
  const cells = cellsIn(level);
  for (;;) {
    const goal = randomGrid(random).map((tile) =>
      level.gestures.includes('rotate') && cells.length > 4 ? tile : upright(tile),
    );
    const start = range(level.moves).reduce((grid, index): Grid => {
      const type = item(level.gestures, index % level.gestures.length);
      const cell = pick(cells, random);
      const others = cells.filter((other) => other !== cell);
      return moveTile(grid, type === 'swap' ? { type, cell, with: pick(others, random) } : { type, cell, by: -1 });
    }, goal);
    if (stillWrong(start, { start, goal }).length >= Math.min(cells.length, Math.ceil(level.moves / 2)))
      return { start, goal };
  }
}

/** A move that brings the picture nearer, or null once it is made. */
export function hintFor(grid: Grid, picture: Picture): TileMove | null {
  const [cell] = stillWrong(grid, picture);
  if (cell === undefined) return null;
  const wanted = item(picture.goal, cell);
  const from = grid.findIndex((tile) => pairOf(tile) === pairOf(wanted));
  if (from !== cell) return { type: 'swap', cell: from, with: cell };
  const move = item(finishingMoves(item(grid, cell), faceOf(wanted), cell, true), 0);
  return move.type === 'rotate' ? { ...move, by: 1 } : move;
}
