import type { Timers } from '@flipnight/protocol/timers';
import type { Random } from '@flipnight/rules/random';
import type { Features } from './feature.ts';
import type { Jumps } from './jumps.ts';
import type { Log } from './log.ts';

export interface Retention {
  readonly roomMs: number;
  readonly replayMs: number;
}

/** The process that a room runs in, among any others that share its log. */
export interface Heartbeat {
  /** This one's name. */
  readonly node: string;
  /** Whether its log answers. */
  readonly up: boolean;
  /** Those of the nodes that are gone, each with the time of its last beat. */
  lost(nodes: readonly string[]): Promise<ReadonlyMap<string, number>>;
  fail(error: unknown): void;
}

/** All that a room is given by wherever it runs. */
export interface Services {
  readonly features: Features;
  readonly log: Log;
  /** In whole milliseconds, and the same on every node. */
  readonly clock: () => number;
  /** Left out where the clock is known to make none. */
  readonly jumps?: Jumps;
  readonly dice: Random;
  readonly timers: Timers;
  readonly heartbeat: Heartbeat;
  readonly retention: Retention;
  readonly report: (problem: string, room: string, error: unknown) => void;
}
