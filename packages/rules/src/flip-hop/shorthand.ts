import type { Shorthand } from '../game.ts';
import type { Event, Move } from './state.ts';
import type { TileMove } from './tiles.ts';

/** "s05" swaps cells 0 and 5; "r4" and "l4" turn cell 4 right and left; "f4" flips it. */
export function makeTileMove(move: TileMove): string {
  if (move.type === 'swap') return `s${move.cell}${move.with}`;
  return `${move.type === 'flip' ? 'f' : move.by === 1 ? 'r' : 'l'}${move.cell}`;
}

export function parseTileMove(text: string): TileMove {
  const [letter, cell] = [text[0], Number(text[1])];
  if (letter === 's') return { type: 'swap', cell, with: Number(text[2]) };
  return letter === 'f' ? { type: 'flip', cell } : { type: 'rotate', cell, by: letter === 'r' ? 1 : -1 };
}

/** What racers do all the time. Their own screens show it ahead of the answer, and nobody else has to act on it. */
export const isRoutine = ({ type }: Event): boolean =>
  type === 'moved' || type === 'prepared' || type === 'paid' || type === 'ghostMoved';

export const routineMoves: readonly Move['type'][] = ['swap', 'rotate', 'flip', 'lift', 'pay'];

/** Plain tile moves are nearly all that a race sends. */
export const shorthand: Shorthand<Event> = {
  make: (event) => (event.type === 'moved' && !event.dues ? [event.seat, makeTileMove(event.move), event.at] : null),
  parse: ([seat, move, at]) => ({ type: 'moved', seat, move: parseTileMove(move), at }),
  makeMove(sent) {
    const move = sent as Move;
    const isOfTile = move.type === 'swap' || move.type === 'rotate' || move.type === 'flip';
    return isOfTile ? `${move.round},${move.act},${makeTileMove(move)}` : null;
  },
  parseMove(text) {
    const parts = /^(\d+),(\d+),(s\d\d|[flr]\d)$/.exec(text);
    return parts
      ? Object.assign(parseTileMove(parts[3] ?? ''), { round: Number(parts[1]), act: Number(parts[2]) })
      : {};
  },
};
