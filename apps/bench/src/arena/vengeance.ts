import type { Move, State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import { pick, seeded } from '@flipnight/rules/random';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { scoring } from '@flipnight/rules/vengeance/score';
import { CASUAL, estimate, firstSeatWins, SHARP, STEADY, thinking, withPlayer } from './card-table.ts';

/** For the second seat: stays at 25, and aims at random. */
function plainly({ phase, hands, settings, seed, ask }: State): Move {
  if (phase.is === 'aiming') return { type: 'aim', ask, target: pick(phase.targets, seeded(seed, ask)) };
  const hand = item(hands, 1);
  return { type: scoring.mayStay(hand) && scoring.score(hand, settings) >= 25 ? 'stay' : 'hit', ask };
}

export const vengeanceArena = (games: number): Record<string, unknown> => ({
  games,
  ...estimate('duel', firstSeatWins(withPlayer(vengeance, 1, plainly), [SHARP, SHARP], games)),
  ...estimate('againstSteady', firstSeatWins(vengeance, [SHARP, STEADY], games)),
  ...estimate('againstCasual', firstSeatWins(vengeance, [SHARP, CASUAL], games)),
  thinking: thinking(vengeance),
});
