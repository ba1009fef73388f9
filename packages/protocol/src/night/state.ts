import type { Feat, Preset } from '@flipnight/rules/game';
import type { GameId } from '../game-list.ts';
import type { PersonId, Player } from '../people/state.ts';

export interface Options {
  readonly locked: boolean;
  readonly hideCode: boolean;
  readonly chat: boolean;
  readonly reactions: boolean;
  /** The preset that was last chosen. */
  readonly night: Preset;
  readonly readyCheck: 'off' | 'first' | 'each';
  readonly evenUp: boolean;
  /** 0 for none, in both. */
  readonly teams: number;
  readonly minutes: number;
  readonly audience: boolean;
  readonly audienceVotes: boolean;
  readonly filter: boolean;
  readonly hold: boolean;
}

/** The options that every preset sets, as they are with no house rule. */
export const PRINTED_RULES = {
  night: 'classic',
  readyCheck: 'off',
  evenUp: false,
  teams: 0,
  minutes: 0,
  audience: false,
  audienceVotes: false,
  filter: false,
  hold: false,
} as const satisfies Partial<Options>;

/** How one player did in a finished game. */
export interface ResultLine extends Player {
  readonly place: number;
  readonly score: number;
  readonly points: number;
  /** In a game of teams: theirs, and its score. */
  readonly team?: number;
  readonly teamScore?: number;
  /** Where the line stands for several games. */
  readonly wins?: number;
  readonly games?: number;
}

/** Something worth retelling, and who did it. */
export type Deed = Omit<Feat, 'seat'> & { readonly by: PersonId };

export interface Totals {
  readonly points: number;
  readonly wins: number;
  readonly games: number;
}

export interface GameResult {
  readonly number: number;
  readonly game: GameId;
  readonly at: number;
  /** The commit at which its night began. */
  readonly night: number;
  /** Its replay's id. Null for an opening result, which is no one game's. */
  readonly replay: string | null;
  readonly lines: readonly ResultLine[];
  /** The earlier result of the same game, in whose place it stands. */
  readonly corrects?: number;
  readonly deeds?: readonly Deed[];
  /** Not all of it is known. It counts for its night as it stands, and for nothing else. */
  readonly isPartial?: true;
}

export interface NightState {
  readonly options: Options;
  /** The commit at which tonight began, or 0 on the room's first night. */
  readonly night: number;
  /** Tonight's results, from which its scoreboard is folded, and the latest few from before. */
  readonly past: readonly GameResult[];
  /** Once the host has ended the night. */
  readonly champions: readonly PersonId[] | null;
}

export type NightEvent =
  | { readonly type: 'optionsSet'; readonly options: Partial<Options> }
  | { readonly type: 'nightResumed' }
  | { readonly type: 'nightEnded'; readonly champions: readonly PersonId[] }
  /** After a gap, whoever is not connected is absent until they come. */
  | { readonly type: 'nightBegan'; readonly afterGap: boolean };
