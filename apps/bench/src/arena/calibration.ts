import type { Coach } from '@flipnight/rules/cards/adviser/coach';
import { selfPlay } from '@flipnight/rules/cards/adviser/self-play';
import type { CardGame } from '@flipnight/rules/cards/game';
import { best, item, range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import { round } from '../report.ts';

/** The share of the games at each size of table. A high chance is rare at eight seats, so that needs as many as two do. */
const SHARES = new Map([
  [2, 0.35],
  [4, 0.3],
  [8, 0.35],
]);

/** No game from here on was looked at while the curves were being fitted. */
const FIRST_SEED = 100_000;

/** For one tenth of the scale in one game: how many choices the adviser put there, and their wins less their chances. */
interface Tenth {
  calls: number;
  excess: number;
}

function tenthsIn(game: CardGame, coach: Coach, seats: number, seed: number): Tenth[] {
  const random = seeded(seed, seats);
  const steps = [
    ...selfPlay(game, coach, game.start(game.defaults, range(seats).map(String), contextAt(0, random)), random),
  ];
  const winner = game.result(item(steps, steps.length - 1).state)?.winner;
  const tenths = range(10).map(() => ({ calls: 0, excess: 0 }));
  for (const { asked } of steps) {
    if (!asked) continue;
    const { value } = item(asked.advice, 0);
    const tenth = item(tenths, Math.min(9, Math.floor(value * 10)));
    tenth.calls++;
    tenth.excess += Number(asked.seat === winner) - value;
  }
  return tenths;
}

export interface Calibration {
  readonly games: number;
  /** The tenth that is furthest off, how far, and the 95% interval that chance alone gives that figure. */
  readonly worstTenth: string;
  readonly error: number;
  readonly interval: number;
}

function worstTenth(games: readonly (readonly Tenth[])[]): Calibration {
  const tenths = range(10).map((tenth) => {
    const inEach = games.map((game) => item(game, tenth));
    const calls = Math.max(1, sum(inEach.map((each) => each.calls)));
    const off = sum(inEach.map(({ excess }) => excess)) / calls;
    // The choices of one game are won or lost together, so the games are the samples.
    const spread = Math.sqrt(sum(inEach.map((each) => (each.excess - off * each.calls) ** 2))) / calls;
    return {
      worstTenth: `${tenth * 10} to ${tenth * 10 + 10}%`,
      error: round(Math.abs(off), 4),
      interval: round(1.96 * spread, 4),
    };
  });
  return { games: games.length, ...best(tenths, ({ error }) => error) };
}

/** Sets the chance that the adviser gives each of its choices beside how often that seat went on to win. */
export const calibration = (game: CardGame, coach: Coach, games: number): Record<string, Calibration> =>
  Object.fromEntries(
    [...SHARES].map(([seats, share]) => [
      `${seats} seats`,
      worstTenth(range(Math.round(games * share)).map((seed) => tenthsIn(game, coach, seats, FIRST_SEED + seed))),
    ]),
  );
