import type { Reaction } from '@flipnight/protocol/limits';
import type { Audience, Cheer } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/room';
import { sum } from '@flipnight/rules/lists';

const MEMBERS_POOL_MS = 150;
/** However large the crowd, the players hear from it once in this long, from each node. */
const WATCHERS_POOL_MS = 1000;
const RECOUNT_MS = 400;
/** A node with watchers repeats its count, so that a dead node's watchers drop out of the total. */
const REPEAT_MS = 3000;
const IDS_LISTED = 12;

type Signal = { readonly cheers: readonly Cheer[] } | { readonly node: string; readonly audience: Audience };

export interface MurmurOwner {
  /** Passes text to every node's `hear`, this one's included. */
  signal(text: string): void;
  node(): string;
  watching(): Audience;
  counted(audience: Audience): void;
  cheered(cheers: readonly Cheer[]): void;
}

/** What a room shares between nodes without storing it: reactions, and how many are watching. */
export class Murmur {
  audience: Audience = { watchers: 0, ids: [] };
  readonly #owner: MurmurOwner;
  readonly #counts = new Map<string, { readonly audience: Audience; readonly lapse: NodeJS.Timeout }>();
  readonly #pools: Record<'members' | 'watchers', Cheer[]> = { members: [], watchers: [] };
  #recount: NodeJS.Timeout | null = null;
  #repeat: NodeJS.Timeout | undefined;

  constructor(owner: MurmurOwner) {
    this.#owner = owner;
  }

  react(reaction: Reaction, by: PersonId | null): void {
    const pool = this.#pools[by ? 'members' : 'watchers'];
    if (pool.length === 0)
      setTimeout(() => this.#send({ cheers: pool.splice(0) }), by ? MEMBERS_POOL_MS : WATCHERS_POOL_MS);
    const index = pool.findIndex((cheer) => cheer.reaction === reaction && cheer.by === by);
    pool[index < 0 ? pool.length : index] = { reaction, by, count: (pool[index]?.count ?? 0) + 1 };
  }

  recount(): void {
    this.#recount ??= setTimeout(() => {
      this.#recount = null;
      const { watchers, ids } = this.#owner.watching();
      this.#send({ node: this.#owner.node(), audience: { watchers, ids: ids.slice(-IDS_LISTED) } });
      clearTimeout(this.#repeat);
      if (watchers) this.#repeat = setTimeout(() => this.recount(), REPEAT_MS).unref();
    }, RECOUNT_MS).unref();
  }

  hear(text: string): void {
    const signal = JSON.parse(text) as Signal;
    if ('cheers' in signal) this.#owner.cheered(signal.cheers);
    else this.#count(signal.node, signal.audience);
  }

  #count(node: string, audience: Audience | null): void {
    clearTimeout(this.#counts.get(node)?.lapse);
    if (audience?.watchers)
      this.#counts.set(node, { audience, lapse: setTimeout(() => this.#count(node, null), REPEAT_MS * 2.5).unref() });
    else this.#counts.delete(node);
    const all = [...this.#counts.values()].map((count) => count.audience);
    const total = {
      watchers: sum(all.map(({ watchers }) => watchers)),
      ids: all.flatMap(({ ids }) => ids).slice(-IDS_LISTED),
    };
    if (JSON.stringify(total) === JSON.stringify(this.audience)) return;
    this.audience = total;
    this.#owner.counted(total);
  }

  #send(signal: Signal): void {
    this.#owner.signal(JSON.stringify(signal));
  }
}
