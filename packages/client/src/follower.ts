import type { Batcher } from '@flipnight/protocol/batcher';
import { batcher } from '@flipnight/protocol/batcher';
import { parseCompactCommits } from '@flipnight/protocol/compact';
import { isRoutine } from '@flipnight/protocol/match/routine';
import type { Cheer, Welcome } from '@flipnight/protocol/messages';
import type { Commit, Room } from '@flipnight/protocol/room';
import { carriedOn, follow } from './feed.ts';
import { REQUEST_TIMEOUT_MS } from './link.ts';
import type { Parts } from './options.ts';

const CHEERS_KEPT = 24;

const CHEERS_MS = 2600;

/** Commits in the compact form can be read only once the room has come as far as they have. */
type Arrival = readonly Commit[] | string;

interface FollowerOwner {
  /** A commit is missing, so only a fresh snapshot will do. */
  gap(): void;
  /** The room's code or its owner has changed. */
  rekeyed(room: Room): void;
}

/** Keeps the client's copy of a room in step with the commits that arrive. */
export class Follower {
  readonly commits: Batcher<Arrival>;
  readonly #parts: Parts;
  readonly #owner: FollowerOwner;
  /** Commits that overtake the snapshot they follow. Null when no snapshot is awaited. */
  #early: Arrival[] | null = null;
  #keys = 0;
  readonly #nextKey = (): number => ++this.#keys;

  constructor(parts: Parts, owner: FollowerOwner) {
    this.#parts = parts;
    this.#owner = owner;
    this.commits = batcher(
      parts.timers,
      parts.now,
      (commits) => void (this.#early ? this.#early.push(...commits) : this.#follow(commits)),
    );
  }

  /** A phone cannot draw each move of a race. So routine ones are followed together, the player's own too, which are on show already. */
  hear(arrival: Arrival): void {
    const { room } = this.#parts.store.getState();
    const ms = this.#parts.gatherMs(room?.match?.players.length ?? 0);
    const mayWait = ms > 0 && (typeof arrival === 'string' || arrival.every((commit) => isRoutine(room, commit)));
    this.commits.add([arrival], mayWait ? ms : 0);
  }

  awaitSnapshot(): void {
    this.#early = [];
  }

  /** Gives the commits that came meanwhile. */
  stopWaiting(): readonly Arrival[] {
    const early = this.#early ?? [];
    this.#early = null;
    return early;
  }

  welcome({ now, ...given }: Welcome): void {
    const { store, clock, outbox, onSnapshot } = this.#parts;
    const { room } = given;
    const before = store.getState();
    const early = this.stopWaiting();
    clock.set(now);
    onSnapshot?.(room);
    const feed = before.room?.match?.number === room.match?.number ? carriedOn(before.feed, room) : [];
    store.setState({ ...given, stage: { is: 'inside' }, online: true, feed });
    this.#follow(early);
    outbox.resend();
    void clock.read(REQUEST_TIMEOUT_MS);
  }

  replace(room: Room): void {
    const { store, outbox, onSnapshot } = this.#parts;
    this.commits.flush();
    const before = store.getState();
    onSnapshot?.(room);
    // It may be the same room, of which this client is now shown more, or less.
    if (before.room?.seq === room.seq) store.setState({ room, feed: carriedOn(before.feed, room) });
    else {
      store.setState({ room, feed: [] });
      outbox.resend();
    }
  }

  cheer(arrived: readonly Cheer[]): void {
    const { store, timers } = this.#parts;
    const cheers = [...store.getState().cheers, ...arrived.map((cheer) => ({ ...cheer, key: this.#nextKey() }))].slice(
      -CHEERS_KEPT,
    );
    store.setState({ cheers });
    timers.after(CHEERS_MS, () => store.getState().cheers === cheers && store.setState({ cheers: [] }));
  }

  #follow(arrivals: readonly Arrival[]): void {
    const { store, clock, outbox, hasFeed, onCommit } = this.#parts;
    const { room, feed, you, ...rest } = store.getState();
    if (!room) return;
    let { pending } = rest;
    let followed = { room, feed };
    let isMissing = false;
    for (const arrival of arrivals)
      for (const commit of typeof arrival === 'string' ? parseCompactCommits(followed.room, arrival) : arrival) {
        isMissing ||= commit.seq > followed.room.seq + 1;
        if (isMissing || commit.seq <= followed.room.seq) continue;
        if (commit.events.some(({ type }) => type === 'clockSet')) clock.check(commit.at);
        followed = follow(followed, commit, hasFeed ? this.#nextKey : null);
        if (commit.id && commit.by === you) pending = outbox.settle(pending, { id: commit.id, seq: commit.seq });
        onCommit?.(commit);
      }
    if (isMissing) this.#owner.gap();
    store.setState({ ...followed, pending });
    const { links, keeping } = followed.room;
    if (links?.code !== room.links?.code || keeping?.owner !== room.keeping?.owner) this.#owner.rekeyed(followed.room);
  }
}
