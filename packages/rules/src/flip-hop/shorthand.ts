import type { Shorthand } from '../game.ts';
import type { Event } from './state.ts';
import type { TileMove } from './tiles.ts';

/** "s05" swaps cells 0 and 5; "r4" and "l4" turn cell 4 right and left; "f4" flips it. */
function makeMove(move: TileMove): string {
  if (move.type === 'swap') return `s${move.cell}${move.with}`;
  return `${move.type === 'flip' ? 'f' : move.by === 1 ? 'r' : 'l'}${move.cell}`;
}

function parseMove([letter, first, second]: string): TileMove {
  const cell = Number(first);
  if (letter === 's') return { type: 'swap', cell, with: Number(second) };
  return letter === 'f' ? { type: 'flip', cell } : { type: 'rotate', cell, by: letter === 'r' ? 1 : -1 };
}

/** What racers do all the time. Their own screens show it ahead of the answer, and nobody else has to act on it. */
export const isRoutine = ({ type }: Event): boolean => type === 'moved' || type === 'prepared' || type === 'paid';

/** Plain tile moves are nearly all that a race sends. */
export const shorthand: Shorthand<Event> = {
  make: (event) => (event.type === 'moved' && !event.dues ? [event.seat, makeMove(event.move), event.at] : null),
  parse: ([seat, move, at]) => ({ type: 'moved', seat, move: parseMove(String(move)), at: Number(at) }),
};
