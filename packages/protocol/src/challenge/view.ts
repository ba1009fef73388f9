import type { Trace } from '@flipnight/rules/run';
import type { GameId } from '../game-list.ts';
import type { Mended } from '../history/state.ts';
import type { Site } from '../messages.ts';
import type { PersonId, Player } from '../people/state.ts';

export interface Standing {
  readonly person: PersonId;
  readonly place: number;
  readonly splits: Trace['splits'];
  readonly replay: string;
}

/** One deal's results, for somebody whom they can no longer help. */
export interface Board {
  readonly lines: readonly Standing[];
  readonly par: Trace['splits'] | null;
}

export interface WeekLine {
  readonly person: PersonId;
  /** For each of the week's days, the earliest first. 0 where they have no run. */
  readonly places: readonly number[];
  readonly points: number;
}

/** What only its people and its maker are told. */
export interface Inside {
  readonly people: readonly Player[];
  /** Who has a run on the day that was asked for, and which of those are unfinished. */
  readonly played: readonly PersonId[];
  readonly playing: readonly PersonId[];
  readonly board: Board | null;
  readonly week: {
    readonly days: readonly string[];
    readonly lines: readonly WeekLine[];
    readonly streak: number;
  } | null;
  /** The link of the challenge that follows that day's. */
  readonly rematch: string | null;
  readonly hasFilter: boolean;
  readonly endsAt: number;
  /** What damage or a restore has cost it in the last week. */
  readonly mended: Mended | null;
}

/** All that somebody may know of a challenge. */
export interface ChallengeView {
  /** Changes whenever anything else might have. */
  readonly version: string;
  readonly id: string;
  readonly link: string;
  readonly game: GameId;
  /** Null unless it has a new deal every day. The two days are then empty. */
  readonly timeZone: string | null;
  readonly today: string;
  readonly day: string;
  readonly maker: Player | null;
  /** Who has today's best run, and how many have finished. */
  readonly leader: Player | null;
  readonly finished: number;
  readonly you: PersonId;
  readonly isMaker: boolean;
  /** How the asker's try stands, on the day that was asked for. */
  readonly own: 'none' | 'playing' | 'finished' | 'removed' | 'lapsed';
  /** Their runs that can be finished, the latest last. `run` is the code with which to `enter` it. */
  readonly open: readonly { readonly day: string; readonly run: string; readonly sinceMs: number }[];
  readonly inside: Inside | null;
}

/** The same over HTTP. */
export interface ChallengePage extends ChallengeView {
  readonly site: Site;
}
