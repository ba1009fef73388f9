import type { Card } from '../cards/deck.ts';
import { FLIP7_SIZE, isFlip7 } from '../cards/score.ts';
import type { Hand } from '../cards/state.ts';
import type { Seat } from '../game.ts';
import { item, range } from '../lists.ts';
import { boxOf, isBrutal } from './boxes.ts';
import type { EnteredHand, Entry, Settings, State } from './state.ts';

export type HandProblem =
  /** No hand at all. */
  | { readonly is: 'tooMany' }
  /** With the other hands of the round, more of a card than the deck has. */
  | { readonly is: 'shared'; readonly card: Card; readonly inDeck: number }
  | { readonly is: 'twoSevens' }
  | { readonly is: 'tooHigh'; readonly most: number };

const handOf = (cards: readonly Card[]): Hand => ({ cards, status: 'stayed' });

const pointsOf = (settings: Settings, cards: readonly Card[]): number =>
  boxOf(settings).scoring.score(handOf(cards), { brutal: isBrutal(settings) });

export function entryOf(hand: EnteredHand, settings: Settings): Entry {
  if ('bust' in hand) return { points: 0, bust: true };
  return 'total' in hand ? { points: hand.total } : { points: pointsOf(settings, hand.cards), cards: hand.cards };
}

/** Whether an entry would take the place of different points, which its sender has not seen. */
export const wouldOverwrite = (old: Entry | null, seen: number | null, entry: Entry | null): boolean =>
  old !== null && old.points !== seen && old.points !== entry?.points;

/** Why the deck cannot have given a seat this hand, if it cannot. */
export function problemWith(
  { sheet, settings }: State,
  round: number,
  seat: Seat,
  { points, cards }: Entry,
): HandProblem | null {
  const {
    scoring: { deck },
    bestNumbers,
    boosts,
    canHold,
  } = boxOf(settings);
  const entries = item(sheet, round - 1);
  const inDeck = (card: Card): number => deck.countOf(deck.fullPile(entries.length), card);
  if (!cards) {
    const most = pointsOf(settings, [...bestNumbers, ...boosts.flatMap((card) => range(inDeck(card)).map(() => card))]);
    return points > most ? { is: 'tooHigh', most } : null;
  }
  const numbers = cards.filter(deck.isNumber);
  if (numbers.length > FLIP7_SIZE || !canHold(numbers)) return { is: 'tooMany' };
  const others = entries.flatMap((entry, of) => (of !== seat && entry?.cards ? [entry.cards] : []));
  const onTable = [...others.flat(), ...cards];
  const card = cards.find((held) => onTable.filter((other) => other === held).length > inDeck(held));
  if (card) return { is: 'shared', card, inDeck: inDeck(card) };
  return isFlip7(deck, handOf(cards)) && others.some((other) => isFlip7(deck, handOf(other)))
    ? { is: 'twoSevens' }
    : null;
}
