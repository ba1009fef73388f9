import { apply as applyFlipHop } from '@flipnight/rules/flip-hop/apply';
import { isRoutine, shorthand } from '@flipnight/rules/flip-hop/shorthand';
import { seats as flipHopSeats } from '@flipnight/rules/flip-hop/state';
import { apply as applyFlip7 } from '@flipnight/rules/flip7/apply';
import { MOST_PLAYERS as FLIP7_SEATS } from '@flipnight/rules/flip7/deck';
import type { Shorthand } from '@flipnight/rules/game';

import { apply as applyScorepad } from '@flipnight/rules/scorepad/state';

/** The little that a browser needs of a game before its view has loaded. */
interface ListedGame {
  readonly title: string;
  /** The most that can play with these settings. */
  seats(settings: object): number;
  /** For a game that everybody plays at the same time: how many can share a screen. */
  perDevice?(isLarge: boolean): number;
  /** It only keeps the score of a real table: there are no bots, and the host may act for anybody. */
  readonly isPaper?: boolean;
  readonly shorthand?: Shorthand<unknown>;
  /** Whether an event may reach a screen a moment late, along with others of its kind. */
  isRoutine?(event: unknown): boolean;
  apply(state: unknown, event: unknown): unknown;
}

const LISTED = {
  flip7: { title: 'Flip 7', seats: () => FLIP7_SEATS, apply: applyFlip7 },
  'flip-hop': {
    title: 'Flip Hop',
    seats: (settings) => flipHopSeats(settings).most,
    perDevice: (isLarge) => (isLarge ? 2 : 1),
    apply: applyFlipHop,
    shorthand,
    isRoutine,
  },
  scorepad: { title: 'Flip 7 scorepad', seats: () => FLIP7_SEATS, isPaper: true, apply: applyScorepad },
} satisfies Record<string, ListedGame>;

export type GameId = keyof typeof LISTED;
export const GAME_LIST: Record<GameId, ListedGame> = LISTED;
export const GAME_IDS = Object.keys(LISTED) as readonly GameId[];

export const titleOf = (game: GameId): string => GAME_LIST[game].title;
