import type { HostRequest } from '@flipnight/protocol/commands';
import type { Refused } from '@flipnight/protocol/messages';
import { isConnected } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { reserveLinks } from '../access/links.ts';
import { keyOf, personOf } from '../access/seat-keys.ts';
import { openUntil } from '../core/ledger.ts';
import type { Services } from '../core/services.ts';
import { BEAT_MS } from '../core/timings.ts';
import { Unreadable } from '../core/unreadable.ts';
import { FEATURES } from '../features.ts';
import { Gathering } from './gathering.ts';
import { NodeHeartbeat } from './heartbeat.ts';
import { LiveRoom } from './live-room.ts';
import { createRoom, open } from './opening.ts';
import type { Platform } from './platform.ts';

/** A room that nobody here is in leaves memory after this long. */
const IDLE_MS = 20_000;

interface Entry {
  readonly live: LiveRoom;
  readonly loaded: Promise<void>;
  usedAt: number;
}

export interface RoomsOptions {
  readonly most?: number;
  /** Called at each beat at which the store answers, with the rooms that are in memory. */
  onBeat?(rooms: readonly LiveRoom[]): void;
}

/** The rooms in this node's memory. Any room loads on any node when somebody asks for it, and leaves when idle. */
export class Rooms {
  readonly platform: Platform;
  readonly services: Services;
  readonly #options: RoomsOptions;
  readonly #heartbeat: NodeHeartbeat;
  readonly #gathering: Gathering;
  readonly #entries = new Map<string, Entry>();
  #cancelBeat: (() => void) | undefined;
  #closed = false;

  constructor(platform: Platform, options: RoomsOptions = {}) {
    const { store, logger, dice, timers, retention } = platform;
    this.platform = platform;
    this.#options = options;
    this.#gathering = new Gathering(platform);
    this.#heartbeat = new NodeHeartbeat(store, logger, () => {
      for (const { live } of this.#entries.values()) if (live.room.seq) live.storeChanged();
    });
    this.services = {
      features: FEATURES,
      log: store,
      clock: store.now,
      jumps: store.jumps,
      dice,
      timers,
      heartbeat: this.#heartbeat,
      retention,
      report: (problem, room, err) => logger.error({ room, err }, problem),
    };
    store.onSignal((room, text) => this.#entries.get(room)?.live.crowd.signalled(text));
  }

  get size(): number {
    return this.#entries.size;
  }

  get #isFull(): boolean {
    return this.size >= (this.#options.most ?? Number.POSITIVE_INFINITY);
  }

  /** Why no room can be made just now, if none can. */
  whyNoMore(): Refused | null {
    if (!this.#heartbeat.up) return refuse('storeDown');
    return this.#isFull ? refuse('tooManyRooms') : null;
  }

  async host({ secret, ...request }: HostRequest): Promise<{ readonly code: string } | Refused> {
    const bar = this.whyNoMore();
    if (bar) return bar;
    const { store, dice, digest } = this.platform;
    const id = randomId(8);
    const links = await reserveLinks(store, id, dice);
    const host = personOf(digest, keyOf(digest, secret, id));
    const outcome = await createRoom(id, (context) => open({ ...request, id, host, links }, context), this.services);
    return isRefusal(outcome) ? outcome : { code: links.code };
  }

  /** The room that a code or a watch link leads to. */
  async find(link: string): Promise<LiveRoom | Refused> {
    const id = await this.platform.store.resolve(link);
    return id ? this.open(id) : refuse('noRoom');
  }

  async open(id: string): Promise<LiveRoom | Refused> {
    const { store, retention, steady } = this.platform;
    const entry = this.#entries.get(id) ?? (this.#isFull ? null : this.#load(id));
    if (!entry) return refuse('tooManyRooms');
    entry.usedAt = steady();
    await entry.loaded;
    const { live } = entry;
    if (live.room.seq === 0 || live.room.isDeleted) return refuse('noRoom');
    const latest = await live.catchUp();
    if (isRefusal(latest) && latest.refused !== 'historyFull') return latest;
    if (live.room.isDeleted) return refuse('noRoom');
    // After a restart a wrong clock cannot be told from a long stop, so those who were cut off get the benefit of the doubt.
    const now = live.room.people.some(isConnected) ? store.trusted() : store.now() - store.jumps.setForward();
    return live.visitors.size === 0 && now > openUntil(live.room, live.room.at, retention) ? refuse('expired') : live;
  }

  /** The store's contents are about to change. It counts as down until the next beat, and every room is then read afresh. */
  readAgain(reason: Error): void {
    this.#heartbeat.fail(reason);
    for (const [id, { live }] of this.#entries)
      if (live.room.seq) live.storeChanged();
      else if (this.#entries.delete(id)) void live.close();
  }

  /** After a restore, puts everybody out of the rooms that the backup did not hold. */
  async closeMissing(): Promise<void> {
    for (const [id, { live }] of this.#entries) {
      if (await this.platform.store.snapshot(id)) continue;
      this.#entries.delete(id);
      void live.close();
      live.visitors.dismissAll('notInBackup');
    }
  }

  /** What to tell somebody whose request threw. */
  explain(error: unknown): Refused {
    const { logger } = this.platform;
    if (error instanceof Unreadable) {
      logger.error({ cause: error.message }, 'a room cannot be read');
      return refuse(error.code);
    }
    if (this.#heartbeat.up) logger.error({ err: error }, 'a request failed');
    return refuse('storeDown');
  }

  #load(id: string): Entry {
    const live = new LiveRoom(id, this.services, this.platform, this.#gathering);
    const entry = { live, loaded: live.load(), usedAt: 0 };
    entry.loaded.catch(() => this.#entries.delete(id));
    this.#entries.set(id, entry);
    return entry;
  }

  /** Beats, and goes on beating until closed. */
  async start(): Promise<void> {
    const heartbeat = this.#heartbeat;
    await heartbeat.beat();
    if (heartbeat.up && !this.#closed) await this.#sweep().catch((error) => heartbeat.fail(error));
    if (!this.#closed)
      this.#cancelBeat = this.platform.timers.after(heartbeat.up ? BEAT_MS : BEAT_MS / 4, () => this.start());
  }

  async #sweep(): Promise<void> {
    const { store } = this.platform;
    const [now, steady] = [store.now(), this.platform.steady()];
    const self = this.#heartbeat.node;
    const visited: LiveRoom[] = [];
    const others = new Set<string>();
    this.#options.onBeat?.([...this.#entries.values()].map(({ live }) => live));
    for (const [id, entry] of this.#entries) {
      const { live } = entry;
      if (live.visitors.size > 0) {
        entry.usedAt = steady;
        visited.push(live);
        for (const { nodes } of live.room.people) for (const node of nodes) if (node !== self) others.add(node);
      } else if (steady - entry.usedAt > IDLE_MS) {
        this.#entries.delete(id);
        void live.close();
      }
    }
    const lost = await store.lost([...others]);
    for (const live of visited) live.tend(now, lost);
  }

  /** Finishes what has been accepted, and beats one last time so that timers keep exactly what they had left. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelBeat?.();
    await Promise.all([...this.#entries.values()].map(({ live }) => live.close()));
    if (this.#heartbeat.up) await this.#heartbeat.beat();
  }
}
