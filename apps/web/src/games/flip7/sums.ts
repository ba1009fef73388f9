import { isNumber } from '@flipnight/rules/flip7/deck';
import { FLIP7_BONUS, handScore, isFlip7, tally } from '@flipnight/rules/flip7/score';
import type { Hand } from '@flipnight/rules/flip7/state';

/** A hand's points as they would be worked out on paper: "(3 + 12) × 2 + 4 = 34". */
export function workedSum(hand: Hand): string {
  const { factor, plus, count } = tally(hand);
  const numbers = hand.cards.filter(isNumber).join(' + ') || '0';
  const doubled = factor > 1 ? `${count > 1 ? `(${numbers})` : numbers} × ${factor}` : numbers;
  const terms = [doubled, ...(plus ? [plus] : []), ...(isFlip7(hand) ? [`${FLIP7_BONUS}★`] : [])].join(' + ');
  const score = String(handScore(hand));
  return terms === score ? score : `${terms} = ${score}`;
}
