import { setImmediate as yieldToPlay } from 'node:timers/promises';
import { parseReplayId } from '@flipnight/protocol/history/replay-id';
import type { Room } from '@flipnight/protocol/room';
import { LONG_AGO } from '@flipnight/room/core/ledger';
import { readSnapshot } from '@flipnight/room/core/records';
import { Gap, Unreadable } from '@flipnight/room/core/unreadable';
import { fileResults, roomOfResults } from '@flipnight/room/history/results';
import type { LiveRoom } from '@flipnight/room/hosting/live-room';
import type { Logger } from 'pino';
import type { ReplayEntry, Store } from '../store/store.ts';
import { compact, dueOf } from './compaction.ts';
import { strikesOf } from './replay-file.ts';

/** Long enough after the start for pages to have come back, and sent again whatever went unanswered. */
const FIRST_SWEEP_MS = 5000;
const SWEEP_MS = 86_400_000;
const ROOMS_SWEPT = 1_000_000;

interface Owner {
  /** Whether a room's replays may be had. */
  isServed(room: Room): Promise<boolean>;
  /** Does anything else that a crash may have left undone for a stored room. */
  revisit(id: string): Promise<unknown>;
}

/** Keeps logs small, one room at a time, and serves the replays that come of that. */
export class Compactor {
  readonly #store: Store;
  readonly #replayMs: number;
  readonly #logger: Logger;
  readonly #owner: Owner;
  readonly #done = new WeakMap<LiveRoom, string | null>();
  readonly #running = new Map<string, Promise<void>>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(store: Store, replayMs: number, logger: Logger, owner: Owner) {
    this.#store = store;
    this.#replayMs = replayMs;
    this.#logger = logger;
    this.#owner = owner;
  }

  /** Called at each beat, for each room in memory. */
  tend(live: LiveRoom): void {
    const due = dueOf(live.room);
    if (due === (this.#done.get(live) ?? null)) return;
    this.#done.set(live, due);
    void this.#later(live.id);
  }

  /** Goes over every stored room, now and each day: for those of format 1, and whatever a crash left undone. */
  sweep(inMs = FIRST_SWEEP_MS): void {
    this.#timer = setTimeout(async () => {
      for (const id of await this.#store.rooms(ROOMS_SWEPT).catch(() => [])) {
        if (this.#isClosed) return;
        const owner = roomOfResults(id);
        await (owner ? this.#dropIfOrphaned(owner).catch(() => {}) : this.#later(id));
        await this.#owner.revisit(id).catch(() => {});
        await yieldToPlay();
      }
      if (!this.#isClosed) this.sweep(SWEEP_MS);
    }, inMs).unref();
  }

  /** A room and its results go in two steps, and a kill can come between them. */
  async #dropIfOrphaned(id: string): Promise<void> {
    const { room, isDamaged } = await readSnapshot(this.#store, id);
    const isGone = room.seq === 0 && !isDamaged && (await this.#store.read(id, 0, 1)).length === 0;
    if (isGone || room.isDeleted) await fileResults(this.#store, { id, past: [] }, LONG_AGO);
  }

  /** Gzipped. Null if there is no such game, or no longer. */
  async replay(replayId: string): Promise<Buffer | null> {
    const { room: id, number = 0, key } = parseReplayId(replayId) ?? {};
    if (!id) return null;
    const { room, isDamaged } = await readSnapshot(this.#store, id);
    if (isDamaged) throw new Unreadable('damaged', `The snapshot of ${id} cannot be read`);
    const stored = async (): Promise<ReplayEntry | undefined> =>
      (await this.#store.replays(id)).find((entry) => entry.number === number && entry.strikes === strikesOf(room));
    if (room.isDeleted || number > (room.past.at(-1)?.number ?? 0) || !(await this.#owner.isServed(room))) return null;
    let entry = await stored();
    if (!entry) {
      // One that is running may have begun before the game ended.
      await Promise.allSettled([this.#running.get(id)]);
      await this.#now(id).catch((error) => error instanceof Gap || Promise.reject(error));
      entry = await stored();
    }
    // One that is there but could not be brought up to date is damaged, as is one that a mend had to leave out.
    const stale = entry ?? (await this.#store.replays(id)).find((each) => each.number === number);
    const listed = (stale || room.mended) && room.past.find((game) => game.replay === replayId);
    if (stale && !listed && (stale.key ?? '') !== key) return null;
    const finishedAt = stale?.finishedAt || listed?.at || 0;
    if (this.#store.now() - finishedAt > this.#replayMs || !finishedAt) return null;
    const data = await this.#store.replay(id, number);
    if (!entry || !data) throw new Unreadable('damaged', `Replay ${replayId} cannot be read`);
    return data;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #now(id: string): Promise<void> {
    const running =
      this.#running.get(id) ?? compact(this.#store, id, this.#replayMs).finally(() => this.#running.delete(id));
    this.#running.set(id, running);
    return running;
  }

  /** A gap means that another node is at the same work. */
  #later(id: string): Promise<unknown> {
    this.#queue = Promise.allSettled([this.#queue, this.#running.get(id)])
      .then(() => (this.#isClosed ? null : this.#now(id)))
      .catch(
        (error) =>
          this.#isClosed ||
          error instanceof Gap ||
          this.#logger.warn({ room: id, cause: String(error) }, 'a log could not be compacted'),
      );
    return this.#queue;
  }
}
