import { columnOf, facingOf, type Grid, pairOf, rowOf, snailOf } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { animate } from '../../ui/motion.ts';

const SLIDE_MS = 130;

/** How a tile gets from where it was to where it is. Null if it has not changed. */
function journey(before: Grid, grid: Grid, cell: number): PropertyIndexedKeyframes | null {
  const tile = item(grid, cell);
  if (tile === before[cell]) return null;
  const from = before.findIndex((old) => pairOf(old) === pairOf(tile));
  const old = item(before, from);
  if (from !== cell)
    return { translate: [`${(columnOf(from) - columnOf(cell)) * 112}% ${(rowOf(from) - rowOf(cell)) * 112}%`, '0 0'] };
  if (snailOf(old) !== snailOf(tile)) return { scale: ['0.1 1', '1'] };
  const quarters = ((facingOf(old) - facingOf(tile) + 5) % 4) - 1;
  return quarters ? { transform: [`rotate(${quarters * 90}deg)`, 'none'] } : null;
}

/** The grid is always drawn as it is; each changed tile is then eased in from where it was, forwards or back. */
export function useSlides(board: RefObject<HTMLElement | null>, grid: Grid): void {
  const drawn = useRef(grid);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = grid;
    board.current?.querySelectorAll('[data-part=face]').forEach((face, cell) => {
      const frames = journey(before, grid, cell);
      if (frames) animate(face, frames, { duration: SLIDE_MS });
    });
  }, [board, grid]);
}
