import { bestMove } from '../cards/adviser/advise.ts';
import { plainChoice } from '../cards/adviser/plain.ts';
import { askedOf } from '../cards/moves.ts';
import { holds, type Move, type State, seatAimedAt } from '../cards/state.ts';
import type { BotLevel, Seat } from '../game.ts';
import { item } from '../lists.ts';
import { pick, type Random, seeded } from '../random.ts';
import { coach } from './coach.ts';
import { handScore, scoring } from './score.ts';

const STEADY_STOP = 25;

function hits(state: State, seat: Seat, level: BotLevel, random: Random): boolean {
  const hand = item(state.hands, seat);
  // Casual goes by mood: timid one turn, reckless the next.
  if (level === 1) return handScore(hand) < 8 + random(36);
  return holds(hand, 'second') || handScore(hand) < STEADY_STOP;
}

/** Casual, Steady or Sharp's answer to the question before it. */
export function botAnswer(state: State, seat: Seat, level: BotLevel): Move | null {
  if (level === 3) return bestMove(coach, state, seat);
  const asked = askedOf(state, seat);
  if (!asked) return null;
  const { ask } = state;
  const random = state.phase.is === 'picking' ? seeded(state.seed, ask, seat) : seeded(state.seed, ask);
  if (asked.is === 'turn')
    return { type: plainChoice(scoring, state, seat) ?? (hits(state, seat, level, random) ? 'hit' : 'stay'), ask };
  // A Second Chance is for a team-mate, and the other cards are for anybody else.
  const offered = asked.targets.map(seatAimedAt);
  const fitting = offered.filter(
    (other) => !state.teams || (state.teams[other] === state.teams[seat]) === (asked.card === 'second'),
  );
  const targets = fitting.length > 0 ? fitting : offered;
  const others = targets.filter((other) => other !== seat);
  return { type: 'aim', ask, target: pick(others.length > 0 ? others : targets, random) };
}

/** For somebody who is away or out of time: bank the hand, and aim as Sharp would. */
export function safeAnswer(state: State, seat: Seat): Move | null {
  return askedOf(state, seat)?.is === 'turn' ? { type: 'stay', ask: state.ask } : botAnswer(state, seat, 3);
}
