import type { CardGame } from '@flipnight/rules/cards/game';
import { askedOf } from '@flipnight/rules/cards/moves';
import { holds } from '@flipnight/rules/cards/state';
import { flip7 } from '@flipnight/rules/flip7/game';
import { handScore } from '@flipnight/rules/flip7/score';
import type { BotLevel } from '@flipnight/rules/game';
import { best, item, range, sum } from '@flipnight/rules/lists';
import { CASUAL, estimate, firstSeatWins, play, SHARP, STEADY, thinking } from './card-table.ts';

const THRESHOLDS = [21, 22, 23, 24, 25, 26, 27, 28];

/** In Steady's place, a player who hits below a fixed score or with a Second Chance, whatever the totals are. */
const stayingAt = (threshold: number): CardGame => ({
  ...flip7,
  botMove(state, seat, level, now) {
    if (level !== STEADY || askedOf(state, seat)?.is !== 'turn') return flip7.botMove(state, seat, level, now);
    const hand = item(state.hands, seat);
    const hits = holds(hand, 'second') || handScore(hand) < threshold;
    return { at: now, move: { type: hits ? 'hit' : 'stay', ask: state.ask } };
  },
});

const roundsAlone = (game: CardGame, level: BotLevel, games: number): number[] =>
  range(games).map((seed) => play(game, [level], seed).rounds.length);

export function flip7Arena(games: number): Record<string, unknown> {
  const fixed = THRESHOLDS.map((threshold) => ({
    threshold,
    rounds: roundsAlone(stayingAt(threshold), STEADY, games),
  }));
  const { threshold, rounds } = best(fixed, (tried) => -sum(tried.rounds));
  return {
    games,
    ...estimate('duel', firstSeatWins(flip7, [SHARP, STEADY], games)),
    ...estimate('fourSeats', firstSeatWins(flip7, [SHARP, STEADY, STEADY, STEADY], games)),
    ...estimate('duelAt25', firstSeatWins(stayingAt(25), [SHARP, STEADY], games)),
    ...estimate('fourSeatsAt25', firstSeatWins(stayingAt(25), [SHARP, STEADY, STEADY, STEADY], games)),
    ...estimate('casualDuel', firstSeatWins(flip7, [CASUAL, STEADY], games)),
    ...estimate('soloRounds', roundsAlone(flip7, STEADY, games)),
    bestThreshold: threshold,
    ...estimate('bestThresholdRounds', rounds),
    ...estimate('adviserRounds', roundsAlone(flip7, SHARP, games)),
    thinking: thinking(flip7),
  };
}
