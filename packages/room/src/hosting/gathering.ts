import { type Batcher, batcher } from '@flipnight/protocol/batcher';
import type { Platform } from './platform.ts';

/** A wait that grows from nothing to its longest, between two shares of the node's time. */
interface Slope {
  readonly from: number;
  readonly to: number;
  readonly longestMs: number;
}

/** A mover's own answer is behind this wait, so it stays short. */
const DECIDING: Slope = { from: 0.05, to: 0.15, longestMs: 20 };
const SENDING: Slope = { from: 0.5, to: 0.75, longestMs: 250 };
const STEPS = 5;

const waitOn = ({ from, to, longestMs }: Slope, busy: number): number =>
  (longestMs * Math.min(STEPS, Math.max(0, Math.floor((STEPS * (busy - from)) / (to - from))))) / STEPS;

/** How a node bends under load: the busier it is, the longer routine moves gather. On a quiet node nothing waits. */
export class Gathering {
  readonly #platform: Platform;
  readonly #held: Batcher<() => void>;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#held = batcher(platform.timers, platform.steady, (held) => {
      for (const release of held) release();
    });
  }

  /** All rooms' moves are released together, so that they are decided in one go and share one write. */
  beforeDeciding(release: () => void): void {
    this.#held.add([release], waitOn(DECIDING, this.#platform.busy()));
  }

  /** How long a stored move may wait, to share a frame with others. */
  get sendingMs(): number {
    return waitOn(SENDING, this.#platform.busy());
  }
}
