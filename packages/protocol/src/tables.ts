import { apply as applyFlipHop } from '@flipnight/rules/flip-hop/apply';
import { shorthand } from '@flipnight/rules/flip-hop/shorthand';
import { seats as flipHopSeats } from '@flipnight/rules/flip-hop/state';
import { apply as applyFlip7 } from '@flipnight/rules/flip7/apply';
import { MOST_PLAYERS as FLIP7_SEATS } from '@flipnight/rules/flip7/deck';
import type { Shorthand } from '@flipnight/rules/game';

export const GAME_IDS = ['flip7', 'flip-hop'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The little that a browser needs of a game before its view has loaded. */
export interface Table {
  /** The most that can play with these settings. */
  seats(settings: object): number;
  readonly shorthand?: Shorthand<unknown>;
  apply(state: unknown, event: unknown): unknown;
}

export const TABLES: Record<GameId, Table> = {
  flip7: { seats: () => FLIP7_SEATS, apply: applyFlip7 },
  'flip-hop': { seats: (settings) => flipHopSeats(settings).most, apply: applyFlipHop, shorthand },
};
