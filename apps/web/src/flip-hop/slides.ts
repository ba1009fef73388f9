import { columnOf, facingOf, type Grid, pairOf, rowOf, snailOf } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { animate } from '../ui/motion.ts';

const SLIDE_MS = 130;

/** Where a tile was, relative to where it is now. Null if it has not changed. */
function cameFrom(before: Grid, grid: Grid, cell: number): string | null {
  const tile = item(grid, cell);
  const from = before.findIndex((old) => pairOf(old) === pairOf(tile));
  const old = item(before, from);
  if (from !== cell)
    return `translate(${(columnOf(from) - columnOf(cell)) * 104}%, ${(rowOf(from) - rowOf(cell)) * 104}%)`;
  if (snailOf(old) !== snailOf(tile)) return 'scaleX(0.1)';
  const quarters = ((facingOf(old) - facingOf(tile) + 5) % 4) - 1;
  return quarters ? `rotate(${quarters * 90}deg)` : null;
}

/** The grid is always drawn as it is; each changed tile is then eased in from where it was, forwards or back. */
export function useSlides(board: RefObject<HTMLElement | null>, grid: Grid): void {
  const drawn = useRef(grid);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = grid;
    board.current?.querySelectorAll('.tile > .face').forEach((face, cell) => {
      const transform = cameFrom(before, grid, cell);
      if (transform) animate(face, [{ transform }, { transform: 'none' }], { duration: SLIDE_MS });
    });
  }, [board, grid]);
}
