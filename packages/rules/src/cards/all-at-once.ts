import type { Refusal, Seat } from '../game.ts';
import { refuse } from '../game.ts';
import { item, range } from '../lists.ts';
import type { Dealer, Variant } from './dealer.ts';
import { choose } from './dealer.ts';
import { decide } from './decide.ts';
import { timeLimit } from './helps.ts';
import { askedOf } from './moves.ts';
import { beatMs } from './pace.ts';
import type { Event, Move, Picking, SecretPick, State } from './state.ts';
import { isActive } from './state.ts';

// A house rule for big tables: everybody chooses at the same moment, and the cards then come in seat order.

/** Takes the place of asking one player. Somebody who has been frozen or bust since choosing gets no card. */
export function nextAtOnce(variant: Variant, state: State, dealer: Dealer): Event[] {
  const { hands, hitters = [] } = state;
  const hitter = hitters.find((seat) => isActive(item(hands, seat)));
  if (hitter !== undefined) return choose(variant, state, hitter, 'hit', { now: dealer.now, draw: dealer.draw });
  const seats = range(hands.length)
    .map((step) => (state.dealer + 1 + step) % hands.length)
    .filter((seat) => isActive(item(hands, seat)));
  return [
    {
      type: 'askedAll',
      phase: { is: 'picking', seats, since: dealer.now, until: timeLimit(state, seats, dealer.now) },
    },
  ];
}

/** Stays take effect before any card comes. */
function showPicks(
  variant: Variant,
  state: State,
  { seats }: Picking,
  picks: readonly SecretPick[],
  dealer: Dealer,
): Event[] {
  const pickOf = (seat: Seat): SecretPick['secret'] =>
    picks.find((pick) => pick.seat === seat)?.secret ?? {
      choice: variant.mayStay(item(state.hands, seat)) ? 'stay' : 'hit',
      forced: 'timer',
    };
  const stayers = seats.filter((seat) => pickOf(seat)?.choice === 'stay');
  const late = seats.filter((seat) => pickOf(seat)?.forced);
  return [
    ...stayers.map((seat) =>
      item(choose(variant, state, seat, 'stay', { ...dealer, forced: pickOf(seat)?.forced }), 0),
    ),
    {
      type: 'picksShown',
      stayers,
      hitters: seats.filter((seat) => !stayers.includes(seat)),
      ...(late.length > 0 && { late }),
    },
    { type: 'shown', until: dealer.now + beatMs(state, 'toAim') },
  ];
}

export function decideAtOnce(
  variant: Variant,
  state: State,
  seat: Seat,
  move: Move,
  dealer: Dealer,
): Event[] | Refusal {
  const { phase, picks = [] } = state;
  // A queued stay would be there for all to see.
  if (move.type === 'queueStay') return refuse('wrongPhase');
  if (phase.is !== 'picking') return decide(variant, state, seat, move, dealer);
  if (move.ask !== state.ask) return refuse('stale');
  if (!askedOf(state, seat)) return refuse('notYourTurn');
  if (move.type === 'aim' || move.type === 'takeBack') return refuse('wrongPhase');
  if (move.type === 'stay' && !variant.mayStay(item(state.hands, seat))) return refuse('badMove');
  const pick = { seat, secret: { choice: move.type, ...(dealer.forced && { forced: dealer.forced }) } };
  return picks.length + 1 < phase.seats.length
    ? [{ type: 'picked', ...pick }]
    : showPicks(variant, state, phase, [...picks, pick], dealer);
}

/** Whoever has not chosen in time stays, if they may. */
export const closePicking = (variant: Variant, state: State, phase: Picking, dealer: Dealer): Event[] =>
  showPicks(variant, state, phase, state.picks ?? [], dealer);
