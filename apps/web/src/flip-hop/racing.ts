import { apply } from '@flipnight/rules/flip-hop/apply';
import { decideAct } from '@flipnight/rules/flip-hop/race';
import type { Act, Event, Move, RaceMove, State } from '@flipnight/rules/flip-hop/state';
import { isRefusal, type Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { arrivalTime } from '../connection/clock.ts';
import { play } from '../connection/commands.ts';
import { notify, type Pending, useLive } from '../connection/store.ts';
import { sound } from '../ui/sound.ts';

export const playFlipHop = (move: Move): void => play(move);

/** The server's state with my unanswered moves on top. Each drops out as its own commit arrives, so nothing jumps. */
export const withPending = (state: State, pending: readonly Pending[]): State =>
  pending
    .filter(({ move }) => (move as Move).round === state.round)
    .flatMap(({ expected }) => expected as readonly Event[])
    .reduce(apply, state);

/** Read afresh, not from the last render: two fingers can act within one frame. */
function predictedState(): State | null {
  const { room, pending } = useLive.getState();
  return room?.match ? withPending(room.match.state as State, pending) : null;
}

/** Tries an act under the server's own rules. If it passes it is shown at once and sent; if not, the player is told why. */
export function act(seat: Seat, wanted: Act): boolean {
  const state = predictedState();
  if (!state) return false;
  const move: RaceMove = { ...wanted, round: state.round, act: item(state.racers, seat).acts };
  const events = decideAct(state, seat, move, { now: arrivalTime(), random: () => 0, roundTrip: () => 0 }, 0);
  if (isRefusal(events)) {
    notify(events.refused);
    return false;
  }
  // After the frame that shows the move.
  requestAnimationFrame(() => setTimeout(sound, 0, 'tile'));
  play(
    move,
    events.filter(({ type }) => type !== 'charged' && type !== 'claimedLate'),
  );
  return useLive.getState().online;
}
