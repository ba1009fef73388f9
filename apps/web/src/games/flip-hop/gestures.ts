import type { Cell, TileMove } from '@flipnight/rules/flip-hop/tiles';
import { type PointerEvent, useRef } from 'react';
import { onTile } from './Tile.tsx';

/** How far a finger may wander, as a share of a tile, and still be tapping. */
const TAP_SLOP = 0.2;
/** The corners are triangles reaching this far along each side. */
const FLIP_CORNER = 0.52;
const BACK_CORNER = 0.4;

export interface Gestures {
  touch(cell: Cell): void;
  tap(cell: Cell, move: TileMove): void;
  drop(move: TileMove): void;
}

interface Grip {
  readonly x: number;
  readonly y: number;
  readonly tile: DOMRect;
  readonly board: DOMRect;
  /** -1 on the far side of a shared tablet, which is drawn upside down. */
  readonly way: 1 | -1;
  dragging: boolean;
}

type Pointer = PointerEvent<HTMLElement>;
type TileHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: Pointer) => void
>;

/** How far across and down a box a point lies, from 0 to 1, as its player sees it. */
function within({ left, top, width, height }: DOMRect, x: number, y: number, way: Grip['way']): [number, number] {
  return [0.5 + way * ((x - left) / width - 0.5), 0.5 + way * ((y - top) / height - 0.5)];
}

function tapMove(cell: Cell, { x, y, tile, way }: Grip, event: Pointer): TileMove {
  const [across, down] = within(tile, x, y, way);
  const up = 1 - down;
  if (1 - across + up < FLIP_CORNER) return { type: 'flip', cell };
  return { type: 'rotate', cell, by: across + up < BACK_CORNER || event.button === 2 || event.shiftKey ? -1 : 1 };
}

function cellUnder({ clientX, clientY }: Pointer, { board, way }: Grip): Cell | null {
  const [across = 0, down = 0] = within(board, clientX, clientY, way).map((share) => share * 3);
  // A flick that overshoots the edge a little still counts.
  if (Math.min(across, down) < -0.5 || Math.max(across, down) > 3.5) return null;
  const third = (at: number): number => Math.max(0, Math.min(2, Math.floor(at)));
  return third(down) * 3 + third(across);
}

/** Tells a tap, a tap on a corner and a drag apart by place alone, never by waiting. Each finger has its own grip. */
export function useGestures(gestures: Gestures): TileHandlers {
  const grips = useRef(new Map<number, Grip>()).current;

  function release({ pointerId }: Pointer, tile: HTMLElement): Grip | undefined {
    const grip = grips.get(pointerId);
    grips.delete(pointerId);
    tile.style.translate = '';
    tile.removeAttribute('data-dragged');
    return grip;
  }
  return {
    onPointerDown: onTile(({ pointerId, currentTarget, clientX, clientY }, cell, tile) => {
      grips.set(pointerId, {
        x: clientX,
        y: clientY,
        tile: tile.getBoundingClientRect(),
        board: currentTarget.getBoundingClientRect(),
        way: tile.closest('[data-far=true]') ? -1 : 1,
        dragging: false,
      });
      tile.setPointerCapture(pointerId);
      tile.focus({ preventScroll: true });
      gestures.touch(cell);
    }),
    onPointerMove: onTile(({ pointerId, clientX, clientY }, _, tile) => {
      const grip = grips.get(pointerId);
      if (!grip) return;
      grip.dragging ||= Math.hypot(clientX - grip.x, clientY - grip.y) > grip.tile.width * TAP_SLOP;
      if (!grip.dragging) return;
      tile.setAttribute('data-dragged', '');
      tile.style.translate = `${(clientX - grip.x) * grip.way}px ${(clientY - grip.y) * grip.way}px`;
    }),
    onPointerUp: onTile((event, cell, tile) => {
      const grip = release(event, tile);
      const target = grip?.dragging ? cellUnder(event, grip) : null;
      if (grip && !grip.dragging) gestures.tap(cell, tapMove(cell, grip, event));
      else if (target !== null && target !== cell) gestures.drop({ type: 'swap', cell, with: target });
    }),
    onPointerCancel: onTile((event, _, tile) => release(event, tile)),
  };
}
