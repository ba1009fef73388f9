// What the operator's page and its routes say to each other.

export type TunnelState =
  | { readonly is: 'off' | 'opening' | 'missing' }
  /** One that is down may come back at the same address. */
  | { readonly is: 'open' | 'down'; readonly url: string }
  | { readonly is: 'waiting'; readonly why: 'tooOften' | 'failed'; readonly seconds: number };

export interface ServerStatus {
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
  /** Null for Redis. */
  readonly folder: string | null;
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
