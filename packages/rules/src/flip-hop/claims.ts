import type { GameContext, Seat } from '../game.ts';
import { indexesWhere, item } from '../lists.ts';
import { type Claim, type Event, isOnFloor, type Race, type State, type Verdict } from './state.ts';
import { CELLS } from './tiles.ts';
import { CHECK_MS, MISS_MS, OBJECTIVE_MS, ROUND_TRIP_CAP_MS } from './timings.ts';

const allowance = (context: GameContext, seat: Seat): number =>
  Math.min(Math.round(context.roundTrip(seat)), ROUND_TRIP_CAP_MS);

/** A slow link shows the objective half a round trip late and delivers the claim as late again: both come off. */
export const timeClaim = (seat: Seat, raceSince: number, context: GameContext): Claim => ({
  seat,
  ms: Math.max(0, context.now - allowance(context, seat) - raceSince),
});

/** Records a claim, and holds the verdict for as long as an earlier one could still be on its way. */
export function claim(state: State, race: Race, seat: Seat, context: GameContext): Event {
  const made = timeClaim(seat, race.since, context);
  if (state.run) {
    const ms = Math.min(OBJECTIVE_MS, made.ms + state.run.misses * MISS_MS);
    return { type: 'claimed', claim: { seat, ms }, until: context.now };
  }
  const claims = [...race.claims, made];
  const earliest = race.since + Math.min(...claims.map(({ ms }) => ms));
  const silent = indexesWhere(state.racers, (racer, other) => isOnFloor(racer) && !hasClaimed(claims, other));
  const until = earliest + Math.max(0, ...silent.map((other) => allowance(context, other)));
  return { type: 'claimed', claim: made, until };
}

export const hasClaimed = (claims: readonly Claim[], seat: Seat): boolean => claims.some((made) => made.seat === seat);

export const marginOf = (claims: readonly Claim[], made: Claim): number => made.ms - item(claims, 0).ms;

/** When the last cell of a claim has been checked, and its outcome may be told. */
export const checkedAt = ({ claims }: Verdict, since: number): number =>
  since + (claims.length > 0 ? CELLS * CHECK_MS : 0);
