import type { Timers } from './timers.ts';

/** However often it is put off, nothing waits longer than this. */
const LONGEST_MS = 500;

export interface Batcher<Item> {
  /** These may wait so long for others. With 0 they go at once, after any that were waiting. */
  add(items: readonly Item[], mayWaitMs: number): void;
  /** Whatever may wait goes after this long, and no sooner. */
  putOff(ms: number): void;
  flush(): void;
  readonly waiting: readonly Item[];
}

/** Gathers what is cheaper in fewer, larger lots: commits for a crowd or a slow phone, reactions, predictions, writes. */
export function batcher<Item>(timers: Timers, now: () => number, deliver: (items: Item[]) => void): Batcher<Item> {
  let waiting: Item[] = [];
  let since = 0;
  let notBefore = 0;
  let dueAt = 0;
  let cancel: (() => void) | undefined;
  function flush(): void {
    const items = waiting;
    cancel?.();
    cancel = undefined;
    waiting = [];
    if (items.length > 0) deliver(items);
  }
  function flushAt(at: number): void {
    cancel?.();
    dueAt = at;
    cancel = timers.after(at - now(), flush);
  }
  const putOff = (): void => flushAt(Math.min(notBefore, since + LONGEST_MS));
  return {
    flush,
    get waiting() {
      return waiting;
    },
    add(items, mayWaitMs) {
      const isFirst = waiting.length === 0;
      for (const item of items) waiting.push(item);
      if (mayWaitMs <= 0) flush();
      else {
        const at = now();
        if (isFirst) since = at;
        if (isFirst && notBefore > at) putOff();
        // A millisecond is no reason to set a timer again.
        else if (isFirst || (notBefore <= at && at + mayWaitMs < dueAt - 1)) flushAt(at + mayWaitMs);
      }
    },
    putOff(ms) {
      notBefore = now() + ms;
      if (waiting.length > 0) putOff();
    },
  };
}
