import type { Seat } from '../game.ts';
import { indexesWhere, item } from '../lists.ts';
import { isAction, isNumber } from './deck.ts';
import type { Hand, State } from './state.ts';

export const FLIP7_BONUS = 15;
export const FLIP7_SIZE = 7;

export interface Tally {
  readonly count: number;
  readonly numbers: number;
  readonly factor: number;
  readonly plus: number;
}

export function tally({ cards }: Hand): Tally {
  const parts = { count: 0, numbers: 0, factor: 1, plus: 0 };
  for (const card of cards) {
    if (isNumber(card)) {
      parts.count++;
      parts.numbers += Number(card);
    } else if (card === 'x2') parts.factor *= 2;
    else if (!isAction(card)) parts.plus += Number(card);
  }
  return parts;
}

/** Doubling comes first, so x2 never touches plus cards or the bonus. */
export const tallyScore = ({ count, numbers, factor, plus }: Tally): number =>
  numbers * factor + plus + (count === FLIP7_SIZE ? FLIP7_BONUS : 0);

export const handScore = (hand: Hand): number => (hand.status === 'bust' ? 0 : tallyScore(tally(hand)));

export const isFlip7 = (hand: Hand): boolean =>
  hand.cards.length >= FLIP7_SIZE && hand.status !== 'bust' && tally(hand).count === FLIP7_SIZE;

/** Everybody's total if the round ended now. */
export function standings({ phase, totals, hands }: State): readonly number[] {
  if (phase.is === 'scored' || phase.is === 'won') return totals;
  return hands.map((hand, seat) => item(totals, seat) + handScore(hand));
}

export function leaders(totals: readonly number[]): Seat[] {
  const highest = Math.max(...totals);
  return indexesWhere(totals, (total) => total === highest);
}

/** A shared lead has no winner: everybody plays on. */
export function winnerOf(totals: readonly number[], target: number): Seat | null {
  const ahead = leaders(totals);
  return ahead.length === 1 && Math.max(...totals) >= target ? item(ahead, 0) : null;
}
