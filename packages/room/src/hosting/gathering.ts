import type { Platform } from './platform.ts';

/** What may wait: a racer's routine `move`, which their page shows already, or a `step` that the room takes by itself. */
export type Routine = 'move' | 'step';

const TICK_MS = 20;
/** Shares of the node's time. Nothing waits below the first, and a move's wait grows between the other two. */
const [QUIET, BUSY, OVERLOADED] = [0.05, 0.55, 0.75];
const MOST_TICKS = 12;

function ticksFor(routine: Routine, busy: number): number {
  if (busy < QUIET) return 0;
  if (routine === 'step' || busy <= BUSY) return 1;
  return Math.min(MOST_TICKS, Math.ceil((MOST_TICKS * (busy - BUSY)) / (OVERLOADED - BUSY)));
}

/**
 * How a node bends under load. All rooms that are released at one tick share a write, and all that a room has gathered
 * shares a frame.
 */
export class Gathering {
  readonly #platform: Platform;
  /** The way to release each room that is held, with the ticks that it has left. */
  readonly #held = new Map<() => void, number>();
  #isTicking = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  hold(routine: Routine, release: () => void): void {
    const ticks = ticksFor(routine, this.#platform.busy());
    // After a lull there is nothing to share a write with.
    if (ticks === 0 || (ticks === 1 && !this.#isTicking)) release();
    else this.#held.set(release, Math.min(ticks, this.#held.get(release) ?? ticks));
    if (ticks > 0 && !this.#isTicking) this.#tickSoon();
  }

  #tickSoon(): void {
    this.#isTicking = true;
    this.#platform.timers.after(TICK_MS, () => {
      if (this.#held.size > 0) this.#tickSoon();
      else this.#isTicking = false;
      for (const [release, ticks] of this.#held)
        if (ticks > 1) this.#held.set(release, ticks - 1);
        else if (this.#held.delete(release)) release();
    });
  }
}
