import type { GameId } from '@flipnight/protocol/game-list';
import type { BotLevel } from '@flipnight/rules/game';
import { remembered } from './remembered.ts';

/** Of the ratings, the accuracies, and of the games that are known to have been counted. */
const KEPT = 200;

export interface Duels {
  readonly won: number;
  readonly lost: number;
}

interface Progress {
  /** Null until the first puzzle has been answered. */
  readonly solver: { readonly rating: number; readonly answered: number } | null;
  /** After each of the latest puzzles. */
  readonly ratings: readonly number[];
  /** From 0 to 1, the latest last. */
  readonly accuracies: readonly { readonly replay: string; readonly at: number; readonly accuracy: number }[];
  /** By `duelKey`. */
  readonly duels: Readonly<Record<string, Duels>>;
  readonly counted: readonly string[];
  /** For a game that starts in one tap. */
  readonly botLevel: BotLevel;
}

export const { use: useProgress, remember: rememberProgress } = remembered<Progress>({
  solver: null,
  ratings: [],
  accuracies: [],
  duels: {},
  counted: [],
  botLevel: 2,
});

export const duelKey = (game: GameId, level: BotLevel): string => `${game} ${level}`;

export function noteSolver(solver: NonNullable<Progress['solver']>): void {
  const { solver: before, ratings } = useProgress.getState();
  if (solver.answered !== before?.answered)
    rememberProgress({ solver, ratings: [...ratings, solver.rating].slice(-KEPT) });
}

export function noteAccuracy(replay: string, accuracy: number): void {
  const { accuracies } = useProgress.getState();
  if (accuracies.every((each) => each.replay !== replay))
    rememberProgress({ accuracies: [...accuracies, { replay, at: Date.now(), accuracy }].slice(-KEPT) });
}

/** Counts a game once, however often its ending is shown. Each bot that finished above or below is one duel. */
export function noteDuels(replay: string, game: GameId, bots: readonly { level: BotLevel; isBeaten: boolean }[]): void {
  const { counted, duels: before } = useProgress.getState();
  if (bots.length === 0 || counted.includes(replay)) return;
  const duels = { ...before };
  for (const { level, isBeaten } of bots) {
    const { won = 0, lost = 0 } = duels[duelKey(game, level)] ?? {};
    duels[duelKey(game, level)] = { won: won + Number(isBeaten), lost: lost + Number(!isBeaten) };
  }
  rememberProgress({ duels, counted: [...counted, replay].slice(-KEPT) });
}
