import { batcher } from '@flipnight/protocol/batcher';
import { systemTimers, type Timers } from '@flipnight/protocol/timers';

/** Under load, what may wait gathers for this long, from all rooms, and shares one sync of the disk. */
export const GATHER_MS = 20;
/** As soon as all that has arrived together is in. */
const SOON_MS = 0.001;

const timers: Timers = {
  after(ms, work) {
    if (ms > 2 * SOON_MS) return systemTimers.after(ms, work);
    const soon = setImmediate(work);
    return () => clearImmediate(soon);
  },
};

export interface GroupCommit<Item> {
  add(item: Item, mayWait: boolean): void;
  /** Whatever is held goes now, if any of it is wanted. */
  hurry(isWanted: (item: Item) => boolean): void;
  flush(): void;
  sinceLastMs(): number;
}

/** Writes in groups. What may not wait takes all before it along, and after a lull nothing waits. */
export function groupCommit<Item>(write: (items: Item[]) => void): GroupCommit<Item> {
  const now = (): number => performance.now();
  let lastAt = Number.NEGATIVE_INFINITY;
  const held = batcher<Item>(timers, now, (items) => {
    lastAt = now();
    write(items);
  });
  return {
    add: (item, mayWait) => held.add([item], Math.max(SOON_MS, mayWait ? lastAt + GATHER_MS - now() : 0)),
    hurry: (isWanted) => void (held.waiting.some(isWanted) && held.add([], SOON_MS)),
    flush: held.flush,
    sinceLastMs: () => now() - lastAt,
  };
}
