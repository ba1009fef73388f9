// What a sensible player does without thinking, which is what tells an obvious choice from a puzzle.
import type { Seat } from '../../game.ts';
import { best, item } from '../../lists.ts';
import { odds } from '../odds.ts';
import { standings } from '../score.ts';
import type { State } from '../state.ts';
import { isSameTarget, isSeat, seatAimedAt } from '../state.ts';
import type { Advice, Choice } from './advise.ts';
import type { Coach } from './coach.ts';

const STAY_AT = 25;
/** So far from that score, nobody hesitates. */
const PLAINLY = 10;

export const isAlly = ({ teams }: State, seat: Seat, other: Seat): boolean =>
  other === seat || (teams !== undefined && teams[other] === teams[seat]);

export const isSameChoice = (one: Choice, other: Choice): boolean =>
  typeof one === 'string' || typeof other === 'string' ? one === other : isSameTarget(one, other);

/** Hit below 25, or with a shield. Aim at the leading rival, and at their highest card. Give to the last. */
export function ruleOfThumb(coach: Coach, state: State, seat: Seat): Choice {
  const { variant } = coach;
  const { phase, hands, settings } = state;
  const hand = item(hands, seat);
  if (phase.is !== 'aiming')
    return variant.score(hand, settings) < STAY_AT || coach.growth(hand, settings).isShielded ? 'hit' : 'stay';
  const now = standings(variant, state);
  const isGift = coach.growth({ cards: [phase.card], status: 'active' }, settings).isShielded;
  return best(phase.targets, (target) => {
    const of = seatAimedAt(target);
    const threat = isAlly(state, seat, of) ? -1e6 : item(now, of);
    return isGift ? -threat : threat + (isSeat(target) ? 0 : variant.deck.worthOf(target.card) / 100);
  });
}

/** Whether anybody would find the best choice. */
export function isObvious(coach: Coach, state: State, seat: Seat, advice: Advice): boolean {
  const { choice, value } = item(advice, 0);
  const { phase, hands, settings } = state;
  const isUsual = isSameChoice(choice, ruleOfThumb(coach, state, seat));
  if (phase.is === 'aiming')
    return isUsual && phase.targets.filter((target) => !isAlly(state, seat, seatAimedAt(target))).length === 1;
  const points = coach.variant.score(item(hands, seat), settings);
  const isPlain =
    choice === 'hit' ? odds(coach.variant, state, seat).risk === 0 || advice[1]?.value === 0 : value === 1;
  return isUsual && (isPlain || Math.abs(points - STAY_AT) >= PLAINLY);
}
