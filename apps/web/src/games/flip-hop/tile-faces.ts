import {
  backOf,
  columnOf,
  facingOf,
  type Grid,
  pairOf,
  rowOf,
  snailOf,
  type Tile,
} from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type RefObject, useLayoutEffect } from 'react';
import { afterFrame, animate } from '../../ui/motion.ts';
import { faceName, turnOf } from './Faces.tsx';
import { useWords, type Words } from './words/words.ts';

/** A grid that says when it may have changed. */
export interface LiveGrid {
  getState(): Grid;
  subscribe(listener: () => void): () => void;
}

const SETTLE_MS = 120;
/** How far a tile carries on past its place: in degrees for a turn, and in percent of itself for a swap. */
const OVERTURN = 18;
const OVERSLIDE = 14;

/** How a tile that has arrived comes to rest, which shows the way that it came. */
function settling(before: Grid, grid: Grid, cell: number): PropertyIndexedKeyframes | null {
  const tile = item(grid, cell);
  const from = before.findIndex((old) => pairOf(old) === pairOf(tile));
  const old = item(before, from);
  const past = (placeOf: (cell: number) => number): string =>
    `${Math.sign(placeOf(cell) - placeOf(from)) * OVERSLIDE}%`;
  if (from !== cell) return { translate: [`${past(columnOf)} ${past(rowOf)}`, '0 0'] };
  if (snailOf(old) !== snailOf(tile)) return { scale: ['1.16 0.88', '1'] };
  const quarters = ((facingOf(old) - facingOf(tile) + 5) % 4) - 1;
  return quarters ? { rotate: [`${-Math.sign(quarters) * OVERTURN}deg`, '0deg'] } : null;
}

/**
 * The first frame after a move shows the tile as it now is, and it then overshoots and settles. Easing it in from where
 * it was would show nothing new in that frame, and make it dearer.
 */
function draw(button: HTMLElement, tile: Tile, frames: PropertyIndexedKeyframes | null, w: Words): void {
  const face = button.querySelector<HTMLElement>('[data-part=face]');
  const fold = button.querySelector('path[data-beneath]');
  if (!face || !fold) return;
  button.setAttribute('aria-label', faceName(tile, w));
  face.style.transform = turnOf(tile);
  if (face.dataset.snail !== snailOf(tile)) face.dataset.snail = snailOf(tile);
  if (fold.getAttribute('data-beneath') !== backOf(tile)) fold.setAttribute('data-beneath', backOf(tile));
  if (frames) afterFrame(() => animate(face, frames, { duration: SETTLE_MS }));
}

/** Keeps a board's nine buttons showing a grid. It goes round React, which would double the script behind each tap. */
export function useTileFaces(board: RefObject<HTMLElement | null>, live: LiveGrid): void {
  const w = useWords();
  useLayoutEffect(() => {
    const buttons = [...(board.current?.querySelectorAll('button') ?? [])];
    let drawn: Grid | undefined;
    function follow(): void {
      const grid = live.getState();
      for (const [cell, button] of buttons.entries())
        if (grid[cell] !== drawn?.[cell]) draw(button, item(grid, cell), drawn ? settling(drawn, grid, cell) : null, w);
      drawn = grid;
    }
    follow();
    return live.subscribe(follow);
  }, [board, live, w]);
}
