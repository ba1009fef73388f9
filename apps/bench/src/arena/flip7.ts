import { holds } from '@flipnight/rules/cards/state';
import { flip7 } from '@flipnight/rules/flip7/game';
import { handScore } from '@flipnight/rules/flip7/score';
import { best, item, range, sum } from '@flipnight/rules/lists';
import { CASUAL, estimate, firstSeatWins, play, SHARP, STEADY, thinking, withPlayer } from './card-table.ts';

const THRESHOLDS = [21, 22, 23, 24, 25, 26, 27, 28];

/** Alone, hitting below a fixed score and whenever a Second Chance makes it safe. */
function roundsStayingAt(threshold: number, games: number): number[] {
  const game = withPlayer(flip7, 0, ({ hands, ask }) => {
    const hand = item(hands, 0);
    return { type: holds(hand, 'second') || handScore(hand) < threshold ? 'hit' : 'stay', ask };
  });
  return range(games).map((seed) => play(game, [STEADY], seed).rounds.length);
}

export function flip7Arena(games: number): Record<string, unknown> {
  const fixed = THRESHOLDS.map((threshold) => ({ threshold, rounds: roundsStayingAt(threshold, games) }));
  const { threshold, rounds } = best(fixed, (tried) => -sum(tried.rounds));
  return {
    games,
    ...estimate('duel', firstSeatWins(flip7, [SHARP, STEADY], games)),
    ...estimate('fourSeats', firstSeatWins(flip7, [SHARP, STEADY, STEADY, STEADY], games)),
    ...estimate('casualDuel', firstSeatWins(flip7, [CASUAL, STEADY], games)),
    ...estimate('soloRounds', item(fixed, THRESHOLDS.indexOf(25)).rounds),
    bestThreshold: threshold,
    ...estimate('bestThresholdRounds', rounds),
    ...estimate(
      'adviserRounds',
      range(games).map((seed) => play(flip7, [SHARP], seed).rounds.length),
    ),
    thinking: thinking(flip7),
  };
}
