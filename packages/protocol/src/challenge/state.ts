import type { Trace } from '@flipnight/rules/run';
import type { GameId } from '../game-list.ts';
import type { PersonId, Player } from '../people/state.ts';
import { DAY_MS } from '../run/days.ts';

/** A challenge lasts this long after its last run, and a run can be finished for as long after it began. */
export const CHALLENGE_MS = 30 * DAY_MS;
export const WEEK = 7;

/** One person's one try at one day's deal. The run itself lies in a room of its own. */
export interface Entry {
  readonly person: PersonId;
  readonly day: string;
  /** When it began, or finished. */
  readonly at: number;
  /** These two come once it has finished. */
  readonly splits?: Trace['splits'];
  readonly replayKey?: string;
  /** The maker has removed it. It stays, so that it cannot be tried again. */
  readonly isRemoved?: true;
}

export interface Challenge {
  readonly game: GameId;
  readonly link: string;
  /** All its deals come from this. */
  readonly seed: string;
  /** The maker's, if it has a new deal every day. */
  readonly timeZone: string | null;
  /** When it was made, or a run last began or finished. */
  readonly playedAt: number;
  readonly people: readonly Player[];
  /** With a deal every day, only those of the last week, and any that can still be finished. */
  readonly entries: readonly Entry[];
  /** By day, for as long as that has entries. */
  readonly pars: Readonly<Record<string, Trace>>;
  /** The first and the last of some days in a row on which somebody finished a run. Long-past ones are dropped. */
  readonly streaks: readonly (readonly [first: string, last: string])[];
  /** The challenge that follows a day's deal. */
  readonly rematch: { readonly day: string; readonly link: string } | null;
}

export interface ChallengeState {
  /** Null for any other room. The room's host is its maker. */
  readonly challenge: Challenge | null;
}

type Whose = Pick<Entry, 'person' | 'day'>;

export type ChallengeEvent =
  | ({ readonly type: 'challengeMade' } & Pick<Challenge, 'game' | 'link' | 'seed' | 'timeZone'>)
  | { readonly type: 'challengerNamed'; readonly player: Player }
  | { readonly type: 'challengerLeft'; readonly person: PersonId }
  | ({ readonly type: 'entryBegan'; readonly par?: Trace } & Whose)
  | ({ readonly type: 'entryFinished' } & Whose & Required<Pick<Entry, 'splits' | 'replayKey'>>)
  | ({ readonly type: 'entryRemoved' } & Whose)
  | { readonly type: 'challengeRenewed'; readonly link: string }
  | { readonly type: 'rematchMade'; readonly day: string; readonly link: string };

export const isOf = (entry: Whose, { person, day }: Whose): boolean => entry.person === person && entry.day === day;

export const entryOf = ({ entries }: Challenge, whose: Whose): Entry | undefined =>
  entries.find((entry) => isOf(entry, whose));

export const isOpen = ({ splits, isRemoved, at }: Entry, now: number): boolean =>
  !splits && !isRemoved && now - at < CHALLENGE_MS;

// Both lie among rooms, and are told from them by their ids.
export const CHALLENGE_PREFIX = 'challenge-';
export const RUN_ID_LENGTH = 20;

export const isChallengeId = (id: string): boolean => id.startsWith(CHALLENGE_PREFIX);
export const isRunId = (id: string): boolean => id.length === RUN_ID_LENGTH && /^[0-9a-f]+$/.test(id);
