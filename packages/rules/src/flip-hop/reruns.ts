import { best, indexesWhere, item } from '../lists.ts';
import { makeTileMove, parseTileMove } from './shorthand.ts';
import { sideOf } from './sides.ts';
import type { Rerun, State, Verdict } from './state.ts';
import type { Grid, TileMove } from './tiles.ts';
import { moveTile, undone } from './tiles.ts';

/** About 50 moves, which is three times par. A longer round is shown from part of the way in. */
const TRAIL_LENGTH = 120;

export const withMove = (trail: string, move: TileMove): string => `${trail}${makeTileMove(move)}`.slice(-TRAIL_LENGTH);

/** The runner-up is the opponent with the fewest tiles wrong, and of those the first to claim. */
export function rerunsOf(state: State, { claims, lines }: Verdict): Rerun[] {
  const winner = item(claims, 0).seat;
  const side = sideOf(state, winner);
  const rivals = indexesWhere(lines, (line, seat) => line !== null && !side.includes(seat));
  const claimedAt = (seat: number): number => claims.find((claim) => claim.seat === seat)?.ms ?? 1e8;
  const runnerUp = rivals.length
    ? [best(rivals, (seat) => -(lines[seat]?.wrong.length ?? 0) * 1e9 - claimedAt(seat))]
    : [];
  return [winner, ...runnerUp].map((seat) => {
    const { grid, trail = '' } = item(state.racers, seat);
    return { seat, end: grid, trail };
  });
}

/** A rerun from its first grid to its last. It is worked out backwards, since a trail may have lost its start. */
export function gridsOf({ end, trail }: Rerun): Grid[] {
  const moves = (trail.match(/s\d\d|[flr]\d/g) ?? []).map(parseTileMove);
  const grids = [end];
  for (const move of moves.reverse()) grids.unshift(moveTile(item(grids, 0), undone(move)));
  return grids;
}
