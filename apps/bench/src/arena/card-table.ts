// What the arena measures of either deck.
import type { CardGame } from '@flipnight/rules/cards/game';
import { askedOf } from '@flipnight/rules/cards/moves';
import type { Move, State } from '@flipnight/rules/cards/state';
import { isAsking } from '@flipnight/rules/cards/state';
import type { BotLevel, Seat } from '@flipnight/rules/game';
import { range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt, playOut } from '@flipnight/rules/simulate';
import { percentile, round } from '../report.ts';

export const [CASUAL, STEADY, SHARP] = [1, 2, 3] as const;

export function play(game: CardGame, levels: readonly BotLevel[], seed: number, watch?: (state: State) => void): State {
  const random = seeded(seed, levels.length);
  let last = game.start(game.defaults, levels.map(String), contextAt(0, random));
  for (const { state } of playOut(game, last, levels, random)) {
    watch?.(state);
    last = state;
  }
  return last;
}

/** The game with some other player in place of a bot. */
export const withPlayer = (game: CardGame, seat: Seat, answer: (state: State) => Move): CardGame => ({
  ...game,
  botMove: (state, of, level, now) =>
    of === seat ? askedOf(state, of) && { at: now, move: answer(state) } : game.botMove(state, of, level, now),
});

/** A mean under its name, and half the width of its 95% interval beside it. */
export function estimate(name: string, values: readonly number[]): Record<string, number> {
  const mean = sum(values) / values.length;
  const spread = Math.sqrt(sum(values.map((value) => (value - mean) ** 2))) / values.length;
  return { [name]: round(mean, 4), [`${name}Interval`]: round(1.96 * spread, 4) };
}

export const firstSeatWins = (game: CardGame, levels: readonly BotLevel[], games: number): number[] =>
  range(games).map((seed) => Number(game.result(play(game, levels, seed))?.winner === 0));

/** The clock counts waits for a core, and the processor's time counts other threads, so the lesser is the nearer. */
function costMs(work: () => unknown): number {
  const [used, began] = [process.cpuUsage(), performance.now()];
  work();
  const passed = performance.now() - began;
  const { user, system } = process.cpuUsage(used);
  return Math.min(passed, (user + system) / 1000);
}

/** Games for each size of table, which come to about 4,000 moves. */
const TIMED = new Map([
  [4, 30],
  [8, 15],
  [36, 4],
]);

export const thinking = (game: CardGame): Record<string, Record<string, number>> =>
  Object.fromEntries(
    [...TIMED].map(([seats, games]) => {
      const times: number[] = [];
      for (const seed of range(games))
        play(game, Array<BotLevel>(seats).fill(SHARP), seed, (state) => {
          const { phase } = state;
          if (isAsking(phase)) times.push(costMs(() => game.botMove(state, phase.seat, SHARP, 0)?.move));
        });
      return [`${seats} seats`, { p50Ms: round(percentile(times, 0.5)), p99Ms: round(percentile(times, 0.99)) }];
    }),
  );
