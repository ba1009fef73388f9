// What the operator's page and its routes say to each other.

import type { Room } from './room.ts';

export type TunnelState =
  | { readonly is: 'off' | 'opening' | 'missing' }
  /** One that is down may come back at the same address. */
  | { readonly is: 'open' | 'down'; readonly url: string }
  | { readonly is: 'waiting'; readonly why: 'tooOften' | 'blocked' | 'firewall' | 'failed'; readonly seconds: number };

/** What the server did about damage to its database. */
export interface Repair {
  readonly at: number;
  /** When the oldest backup that rooms came back from was made, if any did. */
  readonly backupAt: number | null;
  /** The rooms that may have lost moves, and those that no longer open. */
  readonly wentBack: number;
  readonly lost: number;
  /** Nothing of the file could be read, so any room that was opened after the backup is gone. */
  readonly mayLackRooms: boolean;
}

export interface StorageStatus {
  /** Null for Redis. */
  readonly folder: string | null;
  /** Null if they are off. `at` is the latest, and `trouble` why the last try failed. */
  readonly backups: { readonly days: number; readonly at: number | null; readonly trouble: string | null } | null;
  /** One of the last week. */
  readonly repair: Repair | null;
  /** Whether the last restore can be undone. */
  readonly canUndo: boolean;
}

/** The rooms that are not in the backup, those that are only in the backup, and those that are in both. */
export interface RestorePlan {
  readonly go: number;
  readonly come: number;
  readonly goBack: number;
  readonly backupAt: number;
  /** The first ten of the present rooms, those that go first. `name` is a kept room's, or else its host's. */
  readonly rooms: readonly {
    readonly id: string;
    readonly name: string;
    readonly game: Room['game'];
    readonly isPlaying: boolean;
    readonly goes: boolean;
  }[];
}

export interface ServerStatus extends StorageStatus {
  readonly version: string;
  /** The one to share, if anything but this machine can reach it. */
  readonly address: string | null;
  /** That one, and any others that the machine has. */
  readonly addresses: readonly string[];
  /** Whether it was given an address of its own, and so has no use for a tunnel. */
  readonly isPublic: boolean;
  /** Whether another device on its network has got through, since it started. */
  readonly wasReached: boolean;
  /** The port that it had before, if another program has taken that. */
  readonly lostPort?: number;
  readonly tunnel: TunnelState;
  readonly isStoreUp: boolean;
}

export interface ListedRoom {
  readonly id: string;
  readonly code: string;
  readonly title: string;
  /** A kept room's owner, or else the host. */
  readonly owner: string;
  readonly isKept: boolean;
  readonly at: number;
}

export interface RoomList {
  readonly rooms: readonly ListedRoom[];
  readonly unreadable: number;
  /** Whether there are more than it holds. */
  readonly isCut: boolean;
}
