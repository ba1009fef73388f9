import type { ReplayEntry } from '../store/store.ts';

/** All that a store holds of one room. */
export interface StoredRoom {
  readonly id: string;
  readonly keepUntil: number;
  readonly snapshot: string;
  /** How many records have been trimmed from before these. */
  readonly trimmed: number;
  readonly records: readonly string[];
  readonly replays: readonly { readonly entry: ReplayEntry; readonly data: Buffer }[];
  readonly links: readonly { readonly link: string; readonly keepUntil: number }[];
}

/** Whole rooms going into and out of a store or a backup, one at a time. */
export interface Archive {
  ids(): Promise<string[]>;
  /** Null if it has expired since it was listed. */
  read(id: string): Promise<StoredRoom | null>;
  /** Writes all the rooms, or none. */
  write(rooms: AsyncIterable<StoredRoom>): Promise<void>;
  close(): void;
}
