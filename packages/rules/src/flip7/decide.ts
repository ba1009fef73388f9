import { type Refusal, refuse, type Seat } from '../game.ts';
import { aim, choose, type Dealer } from './dealer.ts';
import { askedOf, canQueueStay } from './moves.ts';
import type { Event, Move, State } from './state.ts';

export function decide(state: State, seat: Seat, move: Move, dealer: Dealer): Event[] | Refusal {
  const asked = askedOf(state, seat);
  if (move.type === 'queueStay') {
    if (move.round !== state.round) return refuse('stale');
    // The turn came while the tap was on its way.
    if (move.on && asked?.is === 'turn') return choose(state, seat, 'stay', dealer);
    return canQueueStay(state, seat) ? [{ type: 'queued', seat, on: move.on }] : refuse('wrongPhase');
  }
  if (move.ask !== state.ask) return refuse('stale');
  if (!asked) return refuse('notYourTurn');
  if (move.type !== 'aim') return asked.is === 'turn' ? choose(state, seat, move.type, dealer) : refuse('wrongPhase');
  if (asked.is !== 'aiming') return refuse('wrongPhase');
  return asked.targets.includes(move.target) ? aim(state, seat, asked.card, move.target, dealer) : refuse('badTarget');
}
