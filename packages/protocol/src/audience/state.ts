import type { PersonId } from '../people/state.ts';

/** A watcher who has a name, or points tonight. */
export interface Watcher {
  readonly id: PersonId;
  readonly name: string;
  readonly points: number;
  /** The turn of the latest question that paid them, so that two nodes never pay for the same one. */
  readonly paidAt: number;
}

/** What is new of one watcher: a name, or points for the question that was answered at some turn. */
export type WatcherNews =
  | { readonly id: PersonId; readonly name: string }
  | { readonly id: PersonId; readonly points: number; readonly paidAt: number };

export interface AudienceState {
  /** Unlike `links`, this one is for all to see. */
  readonly audienceCode: string | null;
  /** Watchers who wait for a seat. */
  readonly queue: readonly { readonly id: PersonId; readonly name: string }[];
  /** Whoever was last heard of comes last. */
  readonly watchers: readonly Watcher[];
}

export type AudienceEvent =
  | { readonly type: 'audienceLinked'; readonly code: string }
  | { readonly type: 'watcherNamed'; readonly person: PersonId; readonly name: string }
  | { readonly type: 'watchersNoted'; readonly news: readonly WatcherNews[] }
  | { readonly type: 'queued'; readonly person: PersonId; readonly name: string | null };
