import type { Seat } from '../game.ts';
import { item, sum } from '../lists.ts';
import { CARDS, type Card, countOf, holdsNumber, isAction, isNumber, type Pile } from './deck.ts';
import { FLIP7_BONUS, FLIP7_SIZE, type Tally, tally, tallyScore } from './score.ts';
import { type Hand, holds, type State } from './state.ts';

/** The pile that the next card comes from, or null where no number is left and the round would end instead. */
export function nextPile({ drawPile, discards }: State): Pile | null {
  if (!holdsNumber(drawPile) && !holdsNumber(discards)) return null;
  return sum(drawPile) > 0 ? drawPile : discards;
}

const repeats = (hand: Hand, card: Card): boolean => isNumber(card) && holds(hand, card);

/** What a card would do to the points of an active hand. */
export function gainFrom(hand: Hand, card: Card, parts: Tally = tally(hand)): number {
  if (isAction(card)) return 0;
  if (card === 'x2') return parts.numbers * parts.factor;
  if (!isNumber(card)) return Number(card);
  if (holds(hand, card)) return holds(hand, 'second') ? 0 : -tallyScore(parts);
  return Number(card) * parts.factor + (parts.count + 1 === FLIP7_SIZE ? FLIP7_BONUS : 0);
}

export interface Odds {
  /** How many of the cards that could come next would bust, and how many there are. */
  readonly busting: number;
  readonly outOf: number;
  readonly risk: number;
  /** The points that the next card gains on average. */
  readonly gain: number;
}

export function odds(state: State, seat: Seat): Odds {
  const pile = nextPile(state);
  if (!pile) return { busting: 0, outOf: 0, risk: 0, gain: 0 };
  const hand = item(state.hands, seat);
  const parts = tally(hand);
  const outOf = sum(pile);
  const safe = holds(hand, 'second');
  let busting = 0;
  let gains = 0;
  for (const card of CARDS) {
    const count = countOf(pile, card);
    if (count === 0) continue;
    gains += count * gainFrom(hand, card, parts);
    if (!safe && repeats(hand, card)) busting += count;
  }
  return { busting, outOf, risk: busting / outOf, gain: gains / outOf };
}
