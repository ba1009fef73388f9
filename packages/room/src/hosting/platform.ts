import type { Timers } from '@flipnight/protocol/timers';
import type { Random } from '@flipnight/rules/random';
import type { Directory } from '../access/links.ts';
import type { Digest } from '../access/seat-keys.ts';
import type { Jumps } from '../core/jumps.ts';
import type { Log } from '../core/log.ts';
import type { Retention } from '../core/services.ts';

/** What nodes know of each other. */
export interface Cluster {
  /** Says that this process is alive, as the given node and no longer as any other. It proves that writes work. */
  beat(node: string): Promise<void>;
  /** Those of the nodes that are gone, each with the time of its last beat. */
  lost(nodes: readonly string[]): Promise<Map<string, number>>;
  /** Tells every node that is subscribed to a room, this one included, something that is not worth storing. */
  signal(room: string, text: string): void;
  onSignal(listener: (room: string, text: string) => void): void;
}

export interface StoreClock {
  /** The one clock of all nodes, in whole milliseconds. It can jump either way. */
  now(): number;
  /** The time that has surely come. Nothing is deleted by any other. */
  trusted(): number;
  readonly jumps: Jumps;
}

/** Any call may reject while it is down. */
export type RoomStore = Log & Directory & Cluster & StoreClock;

export type Logger = Record<'info' | 'error', (facts: object, line: string) => void>;

/** All that differs between hosting rooms on a server, in a page and in a test. */
export interface Platform {
  readonly store: RoomStore;
  readonly timers: Timers;
  /** Does some work once whatever else is waiting has had its turn. */
  soon(work: () => void): void;
  /** The share of its time that this node has lately spent working, from 0 to 1. */
  busy(): number;
  /** A time that never jumps. */
  steady(): number;
  readonly dice: Random;
  readonly digest: Digest;
  readonly retention: Retention;
  readonly logger: Logger;
}
