import type { Cell, TileMove } from '@flipnight/rules/flip-hop/tiles';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

/** How far a finger may wander, as a share of a tile, and still be tapping. */
const TAP_SLOP = 0.2;
/** The corners are triangles reaching this far along each side. */
const FLIP_CORNER = 0.52;
const BACK_CORNER = 0.4;

export interface Gestures {
  touch(cell: Cell): void;
  /** A finger has landed or been dragged, and may lift at any moment. */
  stir(): void;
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

/** All that a finger sets off, once it has landed. */
const AFTER_LANDING = [
  'gotpointercapture',
  'pointermove',
  'touchmove',
  'pointerup',
  'pointercancel',
  'lostpointercapture',
  'pointerout',
  'touchend',
];

/** How far across and down a box a point lies, from 0 to 1, as its player sees it. */
function within({ left, top, width, height }: DOMRect, x: number, y: number, way: Grip['way']): [number, number] {
  return [0.5 + way * ((x - left) / width - 0.5), 0.5 + way * ((y - top) / height - 0.5)];
}

function tapMove(cell: Cell, { x, y, tile, way }: Grip, event: PointerEvent): TileMove {
  const [across, down] = within(tile, x, y, way);
  const up = 1 - down;
  if (1 - across + up < FLIP_CORNER) return { type: 'flip', cell };
  return { type: 'rotate', cell, by: across + up < BACK_CORNER || event.button === 2 || event.shiftKey ? -1 : 1 };
}

function cellUnder({ clientX, clientY }: PointerEvent, { board, way }: Grip): Cell | null {
  const [across = 0, down = 0] = within(board, clientX, clientY, way).map((share) => share * 3);
  // A flick that overshoots the edge a little still counts.
  if (Math.min(across, down) < -0.5 || Math.max(across, down) > 3.5) return null;
  const third = (at: number): number => Math.max(0, Math.min(2, Math.floor(at)));
  return third(down) * 3 + third(across);
}

/**
 * Tells a tap, a tap on a corner and a drag apart by place alone, never by waiting. Each finger has its own grip.
 * Its events are caught on their way down and kept from React, which would look through its tree twice for each.
 */
export function useGestures(board: RefObject<HTMLElement | null>, gestures: Gestures | null): void {
  const grips = useRef(new Map<number, Grip>()).current;

  function land({ pointerId, clientX, clientY }: PointerEvent, tile: HTMLButtonElement, floor: HTMLElement): void {
    if (!gestures) return;
    grips.set(pointerId, {
      x: clientX,
      y: clientY,
      tile: tile.getBoundingClientRect(),
      board: floor.getBoundingClientRect(),
      way: tile.closest('[data-far=true]') ? -1 : 1,
      dragging: false,
    });
    tile.setPointerCapture(pointerId);
    tile.focus({ preventScroll: true });
    gestures.stir();
    gestures.touch(Number(tile.value));
  }
  function drag({ clientX, clientY }: PointerEvent, tile: HTMLButtonElement, grip: Grip): void {
    grip.dragging ||= Math.hypot(clientX - grip.x, clientY - grip.y) > grip.tile.width * TAP_SLOP;
    if (!grip.dragging) return;
    gestures?.stir();
    tile.toggleAttribute('data-dragged', true);
    tile.style.translate = `${(clientX - grip.x) * grip.way}px ${(clientY - grip.y) * grip.way}px`;
  }
  function lift(event: PointerEvent, tile: HTMLButtonElement, grip: Grip): void {
    const cell = Number(tile.value);
    grips.delete(event.pointerId);
    if (grip.dragging) {
      tile.style.translate = '';
      tile.removeAttribute('data-dragged');
    }
    if (event.type === 'pointercancel') return;
    const target = grip.dragging ? cellUnder(event, grip) : null;
    if (!grip.dragging) gestures?.tap(cell, tapMove(cell, grip, event));
    else if (target !== null && target !== cell) gestures?.drop({ type: 'swap', cell, with: target });
  }
  const hear = useEffectEvent((event: Event) => {
    const floor = board.current;
    const { type, target } = event;
    const tile = target instanceof Element && floor?.contains(target) && target.closest('button');
    if (!floor || !tile) return;
    const pointer = event as PointerEvent;
    if (type === 'pointerdown') return land(pointer, tile, floor);
    event.stopPropagation();
    const grip = grips.get(pointer.pointerId);
    // Spares a slow phone the mouse events that would follow each tap.
    if (type === 'touchend' && event.cancelable) event.preventDefault();
    else if (grip && type === 'pointermove') drag(pointer, tile, grip);
    else if (grip && (type === 'pointerup' || type === 'pointercancel')) lift(pointer, tile, grip);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', ...AFTER_LANDING])
      addEventListener(type, (event) => hear(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
