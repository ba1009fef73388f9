import { item } from '../lists.ts';
import type { Variant } from './dealer.ts';
import type { Event, State } from './state.ts';

/** A stay was queued for the hand as it was. Once that has lost a card or points, its player is asked after all. */
export function withStaysCalledOff({ apply, score }: Variant, before: State, events: Event[]): Event[] {
  if (before.queued.length === 0) return events;
  const after = events.reduce(apply, before);
  const robbed = after.queued.filter((seat) => {
    const [was, is] = [item(before.hands, seat), item(after.hands, seat)];
    return (
      was.cards.some((card, place) => is.cards[place] !== card) ||
      score(is, after.settings) < score(was, after.settings)
    );
  });
  return [...events, ...robbed.map((seat): Event => ({ type: 'queued', seat, on: false }))];
}
