import type { Card } from '../cards/deck.ts';
import type { Scoring } from '../cards/score.ts';
import { FLIP7_BONUS, FLIP7_SIZE } from '../cards/score.ts';
import type { Hand } from '../cards/state.ts';
import { holds } from '../cards/state.ts';
import { DECK, isNumber, worthOf } from './deck.ts';

export interface HandSum {
  readonly count: number;
  readonly numbers: number;
  readonly factor: number;
  readonly plus: number;
}

export function tally({ cards }: Hand): HandSum {
  const parts = { count: 0, numbers: 0, factor: 1, plus: 0 };
  for (const card of cards) {
    if (isNumber(card)) {
      parts.count++;
      parts.numbers += worthOf(card);
    } else if (card === 'x2') parts.factor *= 2;
    else parts.plus += worthOf(card);
  }
  return parts;
}

/** Doubling comes first, so x2 never touches plus cards or the bonus. */
const tallyScore = ({ count, numbers, factor, plus }: HandSum): number =>
  numbers * factor + plus + (count === FLIP7_SIZE ? FLIP7_BONUS : 0);

export const handScore = (hand: Hand): number => (hand.status === 'bust' ? 0 : tallyScore(tally(hand)));

const repeats = (hand: Hand, card: Card): boolean => isNumber(card) && holds(hand, card);

export const scoring: Scoring = {
  deck: DECK,
  score: handScore,
  busts: (hand, card) => repeats(hand, card) && !holds(hand, 'second'),
  gains(hand) {
    const parts = tally(hand);
    return (card) => {
      if (card === 'x2') return parts.numbers * parts.factor;
      if (!isNumber(card)) return worthOf(card);
      if (holds(hand, card)) return holds(hand, 'second') ? 0 : -tallyScore(parts);
      return worthOf(card) * parts.factor + (parts.count + 1 === FLIP7_SIZE ? FLIP7_BONUS : 0);
    };
  },
  mayStay: () => true,
};
