import { bestMove, moveFor } from '../cards/adviser/advise.ts';
import type { Change } from '../cards/adviser/coach.ts';
import { plainChoice } from '../cards/adviser/plain.ts';
import { isAlly } from '../cards/adviser/thumb.ts';
import { askedOf } from '../cards/moves.ts';
import { odds } from '../cards/odds.ts';
import { standings } from '../cards/score.ts';
import type { Aiming, Hand, Move, State, Target } from '../cards/state.ts';
import { isSeat, seatAimedAt } from '../cards/state.ts';
import type { BotLevel, Seat } from '../game.ts';
import { best, indexesWhere, item, range, sum } from '../lists.ts';
import type { Random } from '../random.ts';
import { seeded } from '../random.ts';
import { coach } from './coach.ts';
import { isInReach, scoring, tally } from './score.ts';
import { variant } from './variant.ts';

const STEADY_STOP = 25;
/** Casual and Steady see what a card does at once, and misjudge it by up to so many points. */
const BLURS = { 1: 24, 2: 8 };
/** A choice with two halves is looked for in the hands of this many others, which keeps a Swap quick at a table of 36. */
const OTHERS = 2;
/** A bust is a loss even to a hand that is worth little so far. */
const BUST_COST = 10;

function hits(hand: Hand, level: BotLevel, random: Random): boolean {
  // Casual goes by mood: timid one turn, reckless the next.
  return !scoring.mayStay(hand) || tally(hand.cards).numbers < (level === 1 ? 8 + random(36) : STEADY_STOP);
}

/** The points that each seat would gain or lose at once, and how much somebody likes that. */
type Swings = readonly { readonly seat: Seat; readonly points: number }[];
type Taste = (swings: Swings) => number;

const swingsOf = ({ hands, settings }: State, changes: readonly Change[]): Swings =>
  changes.map(({ seat, hand }) => {
    const old = item(hands, seat);
    const bust = isInReach(old) && !isInReach(hand) ? BUST_COST : 0;
    return { seat, points: scoring.score(hand, settings) - scoring.score(old, settings) - bust };
  });

function wholeSwings(state: State, asked: Aiming, target: Target): Swings {
  const after = variant.aim(state, asked, target, { now: 0 }).reduce(variant.apply, state);
  const seat = seatAimedAt(target);
  const cards = coach.stance(after, seat).owed - coach.stance(state, seat).owed;
  if (cards > 0) {
    const survival = (1 - odds(scoring, state, seat).risk) ** cards;
    return [{ seat, points: (survival - 1) * (BUST_COST + scoring.score(item(state.hands, seat), state.settings)) }];
  }
  const changes = after.hands.flatMap((hand, of) => (hand === state.hands[of] ? [] : { seat: of, hand }));
  return swingsOf(state, changes);
}

function bestTarget(state: State, asked: Aiming, taste: Taste, weighed: readonly Seat[]): Target {
  function worth(target: Target): number {
    const sequel = coach.sequel?.(state, asked, target, weighed);
    if (!sequel) return taste(wholeSwings(state, asked, target));
    const answers = sequel.answers.map((changes) => swingsOf(state, changes));
    if (sequel.chooser === asked.seat) return Math.max(...answers.map(taste));
    // A thief steals for themselves, whoever named them.
    return taste(best(answers, (swings) => swings.find(({ seat }) => seat === sequel.chooser)?.points ?? 0));
  }
  const few = asked.targets.filter((target) => weighed.includes(seatAimedAt(target)));
  const isMany = asked.for === 'thief' || !asked.targets.every(isSeat);
  return best(isMany && few.length > 0 ? few : asked.targets, worth);
}

/** Casual, Steady or Sharp's answer to the question before it. */
export function botAnswer(state: State, seat: Seat, level: BotLevel): Move | null {
  if (level === 3) return bestMove(coach, state, seat);
  const asked = askedOf(state, seat);
  if (!asked) return null;
  const random = seeded(state.seed, state.ask, seat);
  if (asked.is === 'turn')
    return moveFor(
      state,
      plainChoice(scoring, state, seat) ?? (hits(item(state.hands, seat), level, random) ? 'hit' : 'stay'),
    );
  const now = standings(scoring, state);
  const strongest = indexesWhere(state.hands, (hand, other) => !isAlly(state, seat, other) && isInReach(hand))
    .sort((one, other) => item(now, other) - item(now, one))
    .slice(0, OTHERS);
  const weightOf = (other: Seat): number =>
    isAlly(state, seat, other) ? 1 : (other === strongest[0] ? -2 : -1) / state.hands.length;
  const ambition: Taste = (swings) =>
    sum(swings.map((swing) => swing.points * weightOf(swing.seat))) + random(BLURS[level]);
  return moveFor(state, bestTarget(state, asked, ambition, [seat, ...strongest]));
}

/** As little change as can be, for anybody, and a loss least of all. */
const meekness: Taste = (swings) => -sum(swings.map(({ points }) => (points < 0 ? -points : points / 4)));

/** For somebody who is away or out of time: stay if they may, and change the table as little as the card allows. */
export function safeAnswer(state: State, seat: Seat): Move | null {
  const asked = askedOf(state, seat);
  if (!asked) return null;
  if (asked.is === 'turn') return moveFor(state, scoring.mayStay(item(state.hands, seat)) ? 'stay' : 'hit');
  const neighbours = range(OTHERS + 1).map((step) => (seat + step) % state.hands.length);
  return moveFor(state, bestTarget(state, asked, meekness, neighbours));
}
