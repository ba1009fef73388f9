import type { PersonId, Player } from '../people/state.ts';

/** Two entries that are one person, who goes by the name of `into`. */
export interface Merge {
  readonly from: PersonId;
  readonly into: PersonId;
  /** It is the seat of `from` that is in use, so that is the one that carries on. */
  readonly keepsFrom?: true;
  /** For undoing it: how `from` looked before it took the other's name, and what the retired entry was doing. */
  readonly was?: Player;
  readonly role?: 'player' | 'spectator';
}

/** What only a kept room has. */
export interface Keeping {
  readonly owner: PersonId;
  /** The key of the owner's recovery link. */
  readonly secret: string | null;
  readonly text: string;
  /** The commit at which each season after the first began. */
  readonly seasons: readonly number[];
}

/** All of that which is the group's own. */
type League = Pick<Keeping, 'text' | 'seasons'>;

export interface Mended {
  readonly at: number;
  /** Whether it may have stepped back. If not, only replays were lost. */
  readonly hasLostMoves: boolean;
  /** When the backup that it went back to was made, if it went back to one. */
  readonly backupAt?: number;
}

export interface HistoryState {
  readonly keeping: Keeping | null;
  /** What a room that is no longer kept gets back, if it is kept again. */
  readonly onceKept: League | null;
  readonly merges: readonly Merge[];
  readonly isDeleted: boolean;
  /** When the group means to meet again. */
  readonly nextDate: number | null;
  /** That night as a calendar knows it: its latest time, the time that it first had, and how often that has changed. */
  readonly appointment: { readonly at: number; readonly first: number; readonly sequence: number } | null;
  /** The last time that damage to the store, or a restore, cost the room something. */
  readonly mended: Mended | null;
}

export type HistoryEvent =
  | { readonly type: 'kept'; readonly owner: PersonId; readonly secret: string | null }
  | { readonly type: 'unkept' }
  | { readonly type: 'keepingSet'; readonly change: Partial<League> }
  | { readonly type: 'mergesSet'; readonly merges: readonly Merge[] }
  | { readonly type: 'deleted' }
  | { readonly type: 'dateSet'; readonly nextDate: number | null }
  | ({ readonly type: 'mended' } & Mended);
