import type { Timers } from '@flipnight/protocol/timers';
import type { WireCommit } from '@flipnight/protocol/wire';

/** However busy the player's own hands are, the others' moves are never later than this. */
const LONGEST_MS = 500;

export interface Gathering {
  hear(commits: readonly WireCommit[]): void;
  /** Leaves the next moments to the player's own hand: routine moves are followed after this long, and no sooner. */
  giveWay(ms: number): void;
}

/**
 * A race makes up to a hundred moves a second, and a phone cannot draw each. So routine moves are gathered and followed
 * together, the player's own too, which are on show already. Anything else goes through at once, with those before it.
 */
export function gathering(
  timers: Timers,
  now: () => number,
  /** How long these may wait for more. 0 for anything that may not. */
  gatherMs: (commits: readonly WireCommit[]) => number,
  follow: (commits: readonly WireCommit[]) => void,
): Gathering {
  let waiting: WireCommit[] = [];
  let since = 0;
  let busyUntil = 0;
  let cancel: (() => void) | undefined;
  function flush(): void {
    const commits = waiting;
    cancel?.();
    waiting = [];
    follow(commits);
  }
  function flushAt(at: number): void {
    cancel?.();
    cancel = timers.after(Math.min(at, since + LONGEST_MS) - now(), flush);
  }
  return {
    hear(commits) {
      const isFirst = waiting.length === 0;
      waiting.push(...commits);
      const ms = gatherMs(commits);
      if (ms === 0) flush();
      else if (isFirst) {
        since = now();
        flushAt(busyUntil > since ? busyUntil : since + ms);
      }
    },
    giveWay(ms) {
      busyUntil = now() + ms;
      if (waiting.length > 0) flushAt(busyUntil);
    },
  };
}
