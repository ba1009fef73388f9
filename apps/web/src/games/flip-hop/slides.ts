import { columnOf, facingOf, type Grid, pairOf, rowOf, snailOf } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { afterFrame, animate } from '../../ui/motion.ts';

const SETTLE_MS = 120;
/** How far a tile carries on past its place: in degrees for a turn, and in percent of itself for a swap. */
const OVERTURN = 18;
const OVERSLIDE = 14;

/** How a tile that has arrived comes to rest, which shows the way that it came. Null if it has not changed. */
function settling(before: Grid, grid: Grid, cell: number): PropertyIndexedKeyframes | null {
  const tile = item(grid, cell);
  if (tile === before[cell]) return null;
  const from = before.findIndex((old) => pairOf(old) === pairOf(tile));
  const old = item(before, from);
  const past = (placeOf: (cell: number) => number): string =>
    `${Math.sign(placeOf(cell) - placeOf(from)) * OVERSLIDE}%`;
  if (from !== cell) return { translate: [`${past(columnOf)} ${past(rowOf)}`, '0 0'] };
  if (snailOf(old) !== snailOf(tile)) return { scale: ['0.6 1', '1'] };
  const quarters = ((facingOf(old) - facingOf(tile) + 5) % 4) - 1;
  return quarters ? { rotate: [`${-Math.sign(quarters) * OVERTURN}deg`, '0deg'] } : null;
}

/**
 * The first frame after a move shows the grid as it now is, and each changed tile then overshoots and settles. Easing it
 * in from where it was would show nothing new in that frame, and make it twice as dear.
 */
export function useSlides(board: RefObject<HTMLElement | null>, grid: Grid): void {
  const drawn = useRef(grid);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = grid;
    if (before === grid) return;
    afterFrame(() =>
      board.current?.querySelectorAll('[data-part=face]').forEach((face, cell) => {
        const frames = settling(before, grid, cell);
        if (frames) animate(face, frames, { duration: SETTLE_MS });
      }),
    );
  }, [board, grid]);
}
