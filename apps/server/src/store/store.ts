import type { RoomStore } from '@flipnight/room/hosting/platform';

export interface ReplayEntry {
  /** That of the commit which began the game. */
  readonly number: number;
  readonly finishedAt: number;
  /** The part of its id that cannot be guessed. Games that finished before format 4 have none. */
  readonly key?: string;
  /** Stands for all that had been struck when it was written. */
  readonly strikes: string;
}

/** Finished games, each as one compressed whole, which go when their room does. Reading a damaged one rejects. */
export interface Replays {
  replays(room: string): Promise<ReplayEntry[]>;
  replay(room: string, number: number): Promise<Buffer | null>;
  putReplay(room: string, entry: ReplayEntry, data: Buffer): Promise<void>;
  dropReplay(room: string, number: number): Promise<void>;
  /** Deletes a log's records up to this one, but never its last. */
  trim(room: string, upTo: number): Promise<void>;
  /** Puts a record in the place of one that holds something struck, unless another node has changed that since. */
  replace(room: string, seq: number, old: string, record: string): Promise<void>;
}

/** SQLite or Redis, each of which serves as all of these. Any call may reject while it is down. */
export interface Store extends RoomStore, Replays {
  /** Some of the rooms that are stored: where there are too many, those that will last longest. */
  rooms(most: number): Promise<string[]>;
  /** Deletes what is past its time. */
  expire(): Promise<void>;
  close(): Promise<void>;
}

export interface StoredReplay {
  readonly entry: ReplayEntry;
  readonly data: Buffer;
}

/** All that a store holds of one room, or of its results. */
export interface StoredRoom {
  readonly id: string;
  /** 0 if damage has taken it. */
  readonly keepUntil: number;
  readonly snapshot: string;
  /** How many records have been trimmed from before these. */
  readonly trimmed: number;
  /** One that is missing is empty. */
  readonly records: readonly string[];
  /** Those that match their checksums. */
  readonly replays: readonly StoredReplay[];
  readonly links: readonly { readonly link: string; readonly keepUntil: number }[];
  /** Damage may have taken its last records, or some replays, and left no sign of them. */
  readonly mayLackEnd?: boolean;
  readonly mayLackReplays?: boolean;
}

/** Whole rooms coming out of a store or a backup, one at a time. */
export interface Source {
  /** Whether its file is damaged outside any room's records. */
  readonly isDamaged: boolean;
  ids(): readonly string[] | Promise<readonly string[]>;
  /** Null if it has expired since it was listed. */
  read(id: string): StoredRoom | null | Promise<StoredRoom | null>;
  close(): void;
}

export const RESERVATION_MS = 3_600_000;
/** How long a node's last beat is remembered. Without it, a room's clock stops at its last commit instead. */
export const BEATS_KEPT_MS = 7 * 86_400_000;
