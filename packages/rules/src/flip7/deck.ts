import { item, range, sum } from '../lists.ts';
import type { Random } from '../random.ts';

export type NumberCard = '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | '11' | '12';
export type ModifierCard = '+2' | '+4' | '+6' | '+8' | '+10' | 'x2';
export type ActionCard = 'freeze' | 'flip3' | 'second';
export type Card = NumberCard | ModifierCard | ActionCard;

export const NUMBERS = range(13).map(String) as readonly NumberCard[];
export const MODIFIERS: readonly ModifierCard[] = ['+2', '+4', '+6', '+8', '+10', 'x2'];
const ACTIONS: readonly ActionCard[] = ['freeze', 'flip3', 'second'];
export const CARDS: readonly Card[] = [...NUMBERS, ...MODIFIERS, ...ACTIONS];

export const MOST_PLAYERS = 36;
const MOST_ON_ONE_DECK = 18;

/** How many there are of each card, in the order of `CARDS`. A pile has no order, so there is nothing to peek at. */
export type Pile = readonly number[];

export const EMPTY_PILE: Pile = CARDS.map(() => 0);

const PLACES = new Map(CARDS.map((card, place) => [card, place]));
const placeOf = (card: Card): number => PLACES.get(card) ?? -1;

export const isCard = (value: unknown): value is Card => PLACES.has(value as Card);
export const isNumber = (card: Card): card is NumberCard => placeOf(card) < NUMBERS.length;
export const isAction = (card: Card): card is ActionCard => placeOf(card) >= CARDS.length - ACTIONS.length;

export function makeDeck(players: number): Pile {
  const decks = players > MOST_ON_ONE_DECK ? 2 : 1;
  return CARDS.map((card) => decks * (isNumber(card) ? Math.max(1, Number(card)) : isAction(card) ? 3 : 1));
}

export const countOf = (pile: Pile, card: Card): number => item(pile, placeOf(card));
export const holdsNumber = (pile: Pile): boolean => NUMBERS.some((card) => countOf(pile, card) > 0);

function shift(pile: Pile, cards: readonly Card[], by: number): Pile {
  const counts = pile.slice();
  for (const card of cards) counts[placeOf(card)] = countOf(counts, card) + by;
  return counts;
}

export const withCards = (pile: Pile, cards: readonly Card[]): Pile => shift(pile, cards, 1);
export const withoutCard = (pile: Pile, card: Card): Pile => shift(pile, [card], -1);

export function pickCard(pile: Pile, random: Random): Card {
  let depth = random(sum(pile));
  return item(
    CARDS,
    pile.findIndex((count) => {
      depth -= count;
      return depth < 0;
    }),
  );
}
