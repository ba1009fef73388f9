import type { WatcherCount } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Timers } from '@flipnight/protocol/timers';
import { sum } from '@flipnight/rules/lists';

const RECOUNT_MS = 400;
/** A node with watchers repeats its count, so that a dead node's watchers drop out of the total. */
const REPEAT_MS = 3000;
const IDS_LISTED = 12;

/** With those of its watchers for whom something waits: a seat, or the approval of a name. */
export interface NodeCount extends WatcherCount {
  readonly waiting?: readonly PersonId[];
}

interface CounterOwner {
  readonly timers: Timers;
  node(): string;
  here(): NodeCount;
  /** Passes this node's count to every node's `hear`, its own included. */
  announce(count: NodeCount): void;
  changed(total: WatcherCount): void;
}

/** How many are watching a room, on all nodes together. */
export class WatcherCounter {
  total: WatcherCount = { watchers: 0, ids: [] };
  readonly #owner: CounterOwner;
  readonly #nodes = new Map<string, { readonly count: NodeCount; readonly cancelLapse: () => void }>();
  #isCounting = false;
  #cancelRepeat: (() => void) | undefined;

  constructor(owner: CounterOwner) {
    this.#owner = owner;
  }

  recount(): void {
    const { timers } = this.#owner;
    if (this.#isCounting) return;
    this.#isCounting = true;
    timers.after(RECOUNT_MS, () => {
      this.#isCounting = false;
      const { watchers, ids, ...rest } = this.#owner.here();
      this.#owner.announce({ ...rest, watchers, ids: ids.slice(-IDS_LISTED) });
      this.#cancelRepeat?.();
      if (watchers) this.#cancelRepeat = timers.after(REPEAT_MS, () => this.recount());
    });
  }

  isWaitingElsewhere(id: PersonId): boolean {
    return [...this.#nodes].some(([node, { count }]) => node !== this.#owner.node() && count.waiting?.includes(id));
  }

  hear(node: string, count: NodeCount | null): void {
    this.#nodes.get(node)?.cancelLapse();
    if (count?.watchers)
      this.#nodes.set(node, {
        count,
        cancelLapse: this.#owner.timers.after(REPEAT_MS * 2.5, () => this.hear(node, null)),
      });
    else this.#nodes.delete(node);
    const all = [...this.#nodes.values()].map((each) => each.count);
    const total: WatcherCount = {
      ...(all.some(({ hasScreen }) => hasScreen) && { hasScreen: true }),
      watchers: sum(all.map(({ watchers }) => watchers)),
      ids: all.flatMap(({ ids }) => ids).slice(-IDS_LISTED),
    };
    if (JSON.stringify(total) === JSON.stringify(this.total)) return;
    this.total = total;
    this.#owner.changed(total);
  }
}
