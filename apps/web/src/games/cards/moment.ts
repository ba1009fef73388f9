import { FLIP7_SIZE, isFlip7, numbersIn } from '@flipnight/rules/cards/score';
import type { Drew, Event, Hand, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { DeckView, Stamp, Words } from './deck.ts';

/** What has just happened, for as long as its beat lasts. */
export const newsOnShow = ({ phase, coming, news }: State): Event | null =>
  phase.is === 'showing' && !coming ? news.event : null;

export const isSixth = ({ scoring: { deck } }: DeckView, { seat, card }: Drew, hands: readonly Hand[]): boolean =>
  deck.isNumber(card) && numbersIn(deck, item(hands, seat)).length === FLIP7_SIZE - 1;

/** The seats that an event has put a card into. */
export const receiversOf = (event: Event): Seat[] =>
  'transfers' in event ? event.transfers.flatMap(({ to }) => to ?? []) : event.type === 'drew' ? [event.seat] : [];

/** One for each seat that something has just happened to. A bust or a Flip 7 is the same however its card came. */
export function stampsOf(deck: DeckView, event: Event, { hands }: State, w: Words): Stamp[] {
  const { stamps } = w.table;
  const endings = receiversOf(event).flatMap((seat): Stamp[] => {
    const hand = item(hands, seat);
    if (hand.status === 'bust') return [{ seat, look: 'bust', spark: '✕', text: stamps.bust }];
    if (isFlip7(deck.scoring.deck, hand)) return [{ seat, look: 'glory', spark: '★', text: stamps.flip7 }];
    return event.type === 'drew' && event.outcome === 'kept' && isSixth(deck, event, hands)
      ? [{ seat, look: 'dare', spark: '!', text: stamps.six }]
      : [];
  });
  return [...endings, ...deck.stampsOf(event, w).filter(({ seat }) => !endings.some((ending) => ending.seat === seat))];
}
