import type { HostRequest } from '@flipnight/protocol/commands';
import type { Refused } from '@flipnight/protocol/messages';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';
import { Unreadable } from '../store/unreadable.ts';
import { makeCommit } from './commit.ts';
import { open } from './decide.ts';
import { keyOf, makeId, personOf, random, reserveLinks } from './ids.ts';
import type { Retention } from './ledger.ts';
import { type Gallery, LiveRoom, type Surroundings } from './live-room.ts';
import { Pulse } from './pulse.ts';
import { makeRecord } from './records.ts';
import { BEAT_MS, EXPIRY_SWEEP_MS, IDLE_MS } from './timings.ts';

interface Entry<View extends Gallery> {
  readonly live: LiveRoom<View>;
  readonly loaded: Promise<void>;
  usedAt: number;
}

/** The rooms in this node's memory. Any room loads on any node when somebody asks for it, and leaves when idle. */
export class Rooms<View extends Gallery> {
  readonly around: Surroundings;
  readonly #entries = new Map<string, Entry<View>>();
  readonly #most: number;
  readonly #makeGallery: (live: LiveRoom) => View;
  #timer: NodeJS.Timeout | undefined;
  #expiredAt = 0;
  #closed = false;

  constructor(store: Store, log: Logger, retention: Retention, most: number, makeGallery: (live: LiveRoom) => View) {
    const pulse = new Pulse(store, log, () => {
      for (const { live } of this.#entries.values()) if (live.room.seq) live.storeChanged();
    });
    this.around = { store, log, retention, pulse };
    this.#most = most;
    this.#makeGallery = makeGallery;
  }

  get size(): number {
    return this.#entries.size;
  }

  async host(request: HostRequest): Promise<{ readonly code: string } | Refused> {
    const { store, pulse, retention } = this.around;
    if (!pulse.up) return refuse('storeDown');
    if (this.size >= this.#most) return refuse('tooManyRooms');
    const id = makeId(8);
    const links = await reserveLinks(store, id);
    const at = store.now();
    const opened = open(id, personOf(keyOf(request.secret, id)), links, request, {
      now: at,
      random,
      roundTrip: () => 0,
    });
    if (isRefusal(opened)) return opened;
    const { commit, room } = makeCommit(BLANK_ROOM, { at, events: opened });
    const checkpoint = {
      snapshot: makeRecord(room),
      links: Object.values(links),
      keepUntil: Math.round(at + retention.roomMs),
    };
    return (await store.append(id, 0, [makeRecord(commit)], checkpoint)) ? { code: links.code } : refuse('fault');
  }

  /** The room that a code or a watch link leads to. */
  async find(link: string): Promise<LiveRoom<View> | Refused> {
    const { store, retention } = this.around;
    const id = await store.resolve(link);
    if (!id) return refuse('noRoom');
    const entry = this.#entries.get(id) ?? (this.size < this.#most ? this.#load(id) : null);
    if (!entry) return refuse('tooManyRooms');
    entry.usedAt = store.now();
    await entry.loaded;
    const { live } = entry;
    if (live.room.seq === 0) return refuse('noRoom');
    const latest = await live.catchUp();
    if (isRefusal(latest) && latest.refused !== 'historyFull') return latest;
    return live.gallery.size === 0 && store.now() - live.room.at > retention.roomMs ? refuse('expired') : live;
  }

  /** What to tell somebody whose request threw. */
  explain(error: unknown): Refused {
    const { log, pulse } = this.around;
    if (error instanceof Unreadable) {
      log.error({ cause: error.message }, 'a room cannot be read');
      return refuse(error.code);
    }
    if (pulse.up) log.error({ err: error }, 'a request failed');
    return refuse('storeDown');
  }

  #load(id: string): Entry<View> {
    const live = new LiveRoom(id, this.around, this.#makeGallery);
    const entry = { live, loaded: live.load(), usedAt: 0 };
    entry.loaded.catch(() => this.#entries.delete(id));
    this.#entries.set(id, entry);
    return entry;
  }

  /** Beats, and goes on beating until closed. */
  async tend(): Promise<void> {
    const { pulse } = this.around;
    await pulse.beat();
    if (pulse.up && !this.#closed) await this.#sweep().catch((error) => pulse.fail(error));
    if (!this.#closed) this.#timer = setTimeout(() => this.tend(), pulse.up ? BEAT_MS : BEAT_MS / 4);
  }

  async #sweep(): Promise<void> {
    const { store, pulse, log } = this.around;
    const now = store.now();
    const visited: LiveRoom[] = [];
    const others = new Set<string>();
    for (const [id, entry] of this.#entries) {
      const { live } = entry;
      if (live.gallery.size > 0) {
        entry.usedAt = now;
        visited.push(live);
        for (const { nodes } of live.room.people) for (const node of nodes) if (node !== pulse.node) others.add(node);
      } else if (now - entry.usedAt > IDLE_MS) {
        this.#entries.delete(id);
        void live.close();
      }
    }
    const lost = await store.lost([...others]);
    for (const live of visited) live.tend(now, lost);
    if (now - this.#expiredAt < EXPIRY_SWEEP_MS) return;
    this.#expiredAt = now;
    // Whether the store is down is for the next beat to say. Tidying that fails stops no game.
    await store.expire().catch((error) => log.warn({ cause: String(error) }, 'expired data could not be deleted'));
  }

  /** Finishes what has been accepted, and beats one last time so that timers keep exactly what they had left. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await Promise.all([...this.#entries.values()].map(({ live }) => live.close()));
    if (this.around.pulse.up) await this.around.pulse.beat();
  }
}
