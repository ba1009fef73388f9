import { isNumber } from '@flipnight/rules/flip7/deck';
import { FLIP7_BONUS, handScore, isFlip7, tally } from '@flipnight/rules/flip7/score';
import type { Hand } from '@flipnight/rules/flip7/state';

/** A hand's points as they would be worked out on paper: "(3 + 12) × 2 + 4 = 34". */
export function workedSum(hand: Hand): string {
  const { count } = tally(hand);
  const doubles = hand.cards
    .filter((card) => card === 'x2')
    .map(() => ' × 2')
    .join('');
  const pluses = hand.cards.filter((card) => card.startsWith('+')).map(Number);
  const numbers = hand.cards.filter(isNumber).join(' + ') || '0';
  const doubled = (doubles && count > 1 ? `(${numbers})` : numbers) + doubles;
  const terms = [doubled, ...pluses, ...(isFlip7(hand) ? [`${FLIP7_BONUS}★`] : [])].join(' + ');
  const score = String(handScore(hand));
  return terms === score ? score : `${terms} = ${score}`;
}
