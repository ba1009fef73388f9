import type { Card } from '@flipnight/rules/cards/deck';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { sum } from '@flipnight/rules/lists';
import type { DeckView } from './deck.ts';
import { newsOnShow } from './moment.ts';

export type Place = Seat | 'middle' | 'discards';

/** A card on the felt. It keeps its id wherever it goes. */
export interface Lying {
  readonly id: number;
  readonly card: Card;
  readonly place: Place;
  /** It lies at a seat, but is no part of the hand: it has yet to be played, or played out. */
  readonly isWaiting?: boolean;
}

export interface Laid {
  readonly state: State;
  readonly cards: readonly Lying[];
  /** The latest to have come from the deck. */
  readonly drawn: Lying | null;
  readonly ids: number;
}

/** Of the cards that leave the table together, this many are seen to go, onto this many that were there. */
const MOST_SWEPT = 20;
const UNDER = 2;

function wantedBy(deck: DeckView, state: State): Omit<Lying, 'id'>[] {
  const event = newsOnShow(state);
  const lingering = (event && deck.lingering(event)) ?? [];
  return [
    ...state.hands.flatMap(({ cards }, place) => cards.map((card) => ({ card, place }))),
    ...deck
      .unresolved(state.pending)
      .cards.map(({ seat, card, isNext }) =>
        isNext && lingering.length === 0 ? { card, place: 'middle' as const } : { card, place: seat, isWaiting: true },
      ),
    ...lingering.map((card) => ({ card, place: 'middle' as const })),
  ];
}

/** Finds where each card that was on the felt has gone. A state says only which cards are where, and not which is which. */
export function lay(deck: DeckView, before: Laid | null, state: State): Laid {
  if (before?.state === state) return before;
  const { event, count } = state.news;
  const isNext = before !== null && count > before.state.news.count && state.round === before.state.round;
  const onTable = before?.cards.filter(({ place }) => place !== 'discards') ?? [];
  const isSwept = state.round !== before?.state.round;
  let ids = before?.ids ?? 0;
  const loose: { id: number; card: Card; place: Place | null }[] = isSwept ? [] : onTable.map((each) => ({ ...each }));
  const moving = (isNext && 'transfers' in event ? event.transfers : []).map(
    ({ card, from, to }) => [loose.find((each) => each.place === from && each.card === card), to] as const,
  );
  for (const [moved, to] of moving) if (moved) moved.place = to ?? 'discards';
  const fresh = isNext && event.type === 'drew' ? { id: ++ids, card: event.card, place: null } : null;
  if (fresh) loose.unshift(fresh);

  function take(test: (each: (typeof loose)[number]) => boolean): number | undefined {
    const index = loose.findIndex(test);
    return index < 0 ? undefined : loose.splice(index, 1)[0]?.id;
  }
  const cards = wantedBy(deck, state)
    .map((wanted) => ({ wanted, id: take(({ card, place }) => card === wanted.card && place === wanted.place) }))
    .map(({ wanted, id }) => ({ ...wanted, id: id ?? take(({ card }) => card === wanted.card) ?? ++ids }));

  const gone = (isSwept ? onTable : loose).slice(-MOST_SWEPT);
  const under = before?.cards.filter(({ place }) => place === 'discards') ?? [];
  const known = gone.length > 0 ? [...under.slice(-UNDER), ...gone] : under;
  const { cards: kinds, countOf } = deck.scoring.deck;
  // A pile has no order, so a screen that has only just come shows any of its cards on top.
  const anyOf = (): { id: number; card: Card }[] =>
    kinds
      .filter(
        (card) =>
          countOf(state.discards, card) > Number(cards.some((each) => each.card === card && each.place === 'middle')),
      )
      .slice(0, 1)
      .map((card) => ({ id: ++ids, card }));
  const discards = sum(state.discards) === 0 ? [] : before ? known : anyOf();
  const all = [...cards, ...discards.map(({ id, card }) => ({ id, card, place: 'discards' as const }))];
  return { state, cards: all, drawn: all.find(({ id }) => id === fresh?.id) ?? before?.drawn ?? null, ids };
}

export function byPlace<Placed extends Lying>(cards: readonly Placed[]): (place: Place) => Placed[] {
  const groups = new Map<Place, Placed[]>();
  for (const card of cards) groups.set(card.place, [...(groups.get(card.place) ?? []), card]);
  return (place) => groups.get(place) ?? [];
}
