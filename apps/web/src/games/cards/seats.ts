import { askedOf } from '@flipnight/rules/cards/moves';
import { isFlip7 } from '@flipnight/rules/cards/score';
import { leadingTotals } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import { isActive, isAsking } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item, nextAround, range } from '@flipnight/rules/lists';
import { useRef } from 'react';
import type { DeckView } from './deck.ts';
import { newsOnShow, receiversOf } from './moment.ts';

/** The seat that everybody is looking at. */
export function seatUp({ phase, coming, news: { event } }: State): Seat | null {
  if (coming) return coming.seat;
  if (isAsking(phase)) return phase.seat;
  if (phase.is !== 'showing') return null;
  return event.type === 'aimed' ? event.target : 'seat' in event ? event.seat : null;
}

/** Nobody is left in the round, and no card waits. */
export const isPlayedOut = ({ coming, pending, hands }: State): boolean =>
  !coming && pending.length === 0 && !hands.some(isActive);

/** Whose the next card will be if they take one, where that can be known. */
export function nextToDraw(deck: DeckView, state: State): Seat | null {
  const { phase, coming, hands, hitters, lastTurn, pending, settings } = state;
  if (coming) return coming.seat;
  if (phase.is === 'turn') return phase.seat;
  if (phase.is !== 'showing' || hands.some((hand) => isFlip7(deck.scoring.deck, hand))) return null;
  const { forced } = deck.unresolved(pending);
  if (pending.length > 0)
    return forced && forced.taken < forced.of && forced.seat === pending.at(-1)?.seat ? forced.seat : null;
  if (settings.allAtOnce) return hitters?.find((seat) => isActive(item(hands, seat))) ?? null;
  return lastTurn === null ? null : nextAround(hands, lastTurn, isActive);
}

/** On a shared device, the seat whose hand is in front: whoever is asked, or is being dealt to, or else was last. */
export function useSeatInHand(state: State, seats: readonly Seat[]): Seat | null {
  const last = useRef<Seat | null>(null);
  const up = seatUp(state);
  const inTurn = seatsAfter(state.dealer, state.hands.length)
    .concat(state.dealer)
    .filter((seat) => seats.includes(seat));
  const isDealing = state.lastTurn === null || state.settings.allAtOnce;
  last.current =
    inTurn.find((seat) => askedOf(state, seat)) ??
    [isDealing ? null : up, last.current, seats[0]].find((seat) => seat != null && seats.includes(seat)) ??
    null;
  return last.current;
}

/** The others, in the order in which they follow a seat. */
export const seatsAfter = (seat: Seat | null, seats: number): Seat[] =>
  range(seats)
    .map((step) => (step + (seat ?? -1) + 1) % seats)
    .filter((of) => of !== seat);

/** The two who are large in a crowd: those in the action, or else the leaders. Whoever was large already keeps their place. */
export function featuredSeats(
  deck: DeckView,
  state: State,
  me: Seat | null,
  wanted: readonly (Seat | null)[],
  were: readonly Seat[],
): Seat[] {
  const { totals, phase, lastTurn, settings, teams } = state;
  const racing = leadingTotals(deck.scoring, state);
  const merit = (seat: Seat): number => item(racing, teams?.[seat] ?? seat) * 1e4 + item(totals, seat);
  const leading = range(totals.length).sort((a, b) => merit(b) - merit(a));
  const event = newsOnShow(state);
  const cast = event && event.type !== 'drew' ? [...deck.victimsOf(event), ...receiversOf(event)] : [];
  // Cards that come in a stream are followed where they lie.
  const isStream = (lastTurn === null || settings.allAtOnce) && !isAsking(phase) && cast.length === 0;
  const all = [...cast, ...wanted, isStream ? null : seatUp(state), ...leading];
  const two = [...new Set(all)].filter((seat): seat is Seat => seat !== null && seat !== me).slice(0, 2);
  const [one, other] = two;
  return were.length === 0 || were[0] === other || were[1] === one ? two.toReversed() : two;
}
