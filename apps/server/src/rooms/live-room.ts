import type { Outcome, RefusalCode } from '@flipnight/protocol/messages';
import { isConnected, memberOf } from '@flipnight/protocol/questions';
import type { Commit, PersonId, Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';
import { Unreadable } from '../store/unreadable.ts';
import type { Decision, World } from './decision.ts';
import { random } from './ids.ts';
import { type Job, Ledger, type Retention } from './ledger.ts';
import { nodesIn, syncPresence } from './presence.ts';
import type { Pulse } from './pulse.ts';
import { nextDue, tick } from './schedule.ts';
import { FAULT_RETRY_MS } from './timings.ts';

/** The connections to one room on this node, as the room sees them. */
export interface Gallery {
  readonly size: number;
  members(): ReadonlySet<PersonId>;
  roundTrip(person: PersonId): number | undefined;
  committed(commits: readonly Commit[]): void;
  replaced(): void;
  troubled(code: RefusalCode | null): void;
  signalled(text: string): void;
}

export interface Surroundings {
  readonly store: Store;
  readonly pulse: Pulse;
  readonly log: Logger;
  readonly retention: Retention;
}

type Decide = (room: Room, world: World) => Decision;

const NOBODY_LOST: ReadonlyMap<string, number> = new Map();

/** A room in this node's memory: its ledger, with the timer and the presence that keep it moving. */
export class LiveRoom<View extends Gallery = Gallery> {
  readonly id: string;
  readonly gallery: View;
  trouble: RefusalCode | null = null;
  readonly #around: Surroundings;
  readonly #ledger: Ledger;
  #unsubscribe: (() => void) | null = null;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Number.POSITIVE_INFINITY;
  /** The name under which this node last put the room's clock right. Until then, nothing may happen in the room. */
  #syncedAs: string | null = null;

  constructor(id: string, around: Surroundings, makeGallery: (live: LiveRoom) => View) {
    this.id = id;
    this.#around = around;
    this.gallery = makeGallery(this);
    this.#ledger = new Ledger(id, around.store, around.retention, {
      committed: (commits) => this.#committed(commits),
      replaced: () => this.gallery.replaced(),
      threw: (error) => around.log.error({ room: id, err: error }, 'the rules threw'),
      failed: (error) => this.#failed(error),
    });
  }

  get room(): Room {
    return this.#ledger.room;
  }

  get #isReady(): boolean {
    const { pulse } = this.#around;
    return pulse.up && this.#syncedAs === pulse.node;
  }

  async load(): Promise<void> {
    await this.#ledger.load();
    this.#unsubscribe = await this.#around.store.subscribe(this.id, (notice) =>
      notice.is === 'signal' ? this.gallery.signalled(notice.text) : this.#ledger.hear(notice),
    );
  }

  /** Reads whatever other nodes have stored, so that nobody who changes node is shown the room as it was earlier. */
  catchUp(): Promise<Outcome> {
    this.#ledger.hear({ is: 'gap' });
    return new Promise((resolve) => this.#enqueue(() => [], resolve));
  }

  /** The time is taken on arrival, so that waiting for the store costs a claim nothing. */
  submit(decide: Decide, done?: Job['done'], by?: PersonId, id?: string): void {
    if (!this.#isReady) done?.(refuse(this.trouble ?? 'storeDown'), false);
    else this.#enqueue(decide, done, by, id);
  }

  run(decide: Decide): Promise<Outcome> {
    return new Promise((resolve) => this.submit(decide, resolve));
  }

  #enqueue(decide: Decide, done?: Job['done'], by?: PersonId, id?: string): void {
    const world: World = { now: this.#around.store.now(), random, roundTrip: this.#roundTrip };
    this.#ledger.submit({
      now: world.now,
      by,
      id,
      done,
      renews: this.gallery.size > 0,
      decide: (room) => decide(room, world),
    });
  }

  /** Only a person's own node knows their round trip, so for somebody on another the worst is assumed. */
  readonly #roundTrip = (id: PersonId): number => {
    const person = memberOf(this.room, id);
    return this.gallery.roundTrip(id) ?? (person && isConnected(person) ? Number.POSITIVE_INFINITY : 0);
  };

  /** Records who is connected here, and drops the connections of nodes that are gone. */
  async sync(): Promise<void> {
    const { store, pulse } = this.#around;
    const { node } = pulse;
    if (!pulse.up) return;
    try {
      const others = nodesIn(this.room).filter((other) => other !== node);
      const lost = others.length ? await store.lost(others) : NOBODY_LOST;
      const outcome = await new Promise<Outcome>((resolve) =>
        this.#enqueue((room) => syncPresence(room, node, this.gallery.members(), lost), resolve),
      );
      if (isRefusal(outcome)) return this.#report(outcome.refused);
      this.#syncedAs = node;
      this.#report(null);
      this.#arm();
    } catch (error) {
      this.#failed(error);
    }
  }

  storeChanged(): void {
    this.#ledger.doubt();
    if (this.#around.pulse.up) void this.sync();
    else this.#report('storeDown');
  }

  /** Called about once a second. */
  tend(now: number, lost: ReadonlyMap<string, number>): void {
    const hasLostNode = lost.size > 0 && nodesIn(this.room).some((node) => lost.has(node));
    if (hasLostNode || this.#ledger.needsCheckpoint(now) || (!this.#isReady && this.trouble === 'storeDown'))
      void this.sync();
  }

  async close(): Promise<void> {
    this.#syncedAs = null;
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
    await this.#ledger.settled();
  }

  #committed(commits: readonly Commit[]): void {
    this.gallery.committed(commits);
    if (this.trouble === 'fault') this.#report(null);
    // Another node may have taken this one for dead.
    const touchesPresence = commits.some(({ events }) => events.some(({ type }) => type === 'connected'));
    if (touchesPresence && this.#isReady) {
      const { node } = this.#around.pulse;
      this.#enqueue((room) => syncPresence(room, node, this.gallery.members(), NOBODY_LOST));
    }
    this.#arm();
  }

  #failed(error: unknown): void {
    if (!(error instanceof Unreadable)) {
      this.#around.pulse.fail(error);
      return;
    }
    this.#around.log.error({ room: this.id, cause: error.message }, 'a room cannot be read');
    this.#syncedAs = null;
    this.#report(error.code);
  }

  #report(trouble: RefusalCode | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.gallery.troubled(trouble);
  }

  /** A timer that goes off too soon finds nothing due and is set again, so it is only ever brought forward. */
  #arm(notBefore = 0): void {
    if (!this.#isReady || this.gallery.size === 0) return;
    const now = this.#around.store.now();
    let at: number | undefined;
    try {
      at = nextDue(this.room, now)?.at;
    } catch {
      // The tick will meet the same fault, and report it.
      at = now;
    }
    if (at === undefined || Math.max(at, notBefore) >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = Math.max(at, notBefore);
    this.#timer = setTimeout(() => this.#fire(), Math.max(0, this.#timerAt - now));
  }

  #fire(): void {
    this.#timerAt = Number.POSITIVE_INFINITY;
    this.submit(tick, (outcome) => {
      if (!isRefusal(outcome)) return this.#arm();
      this.#report(outcome.refused);
      this.#arm(this.#around.store.now() + FAULT_RETRY_MS);
    });
  }
}
