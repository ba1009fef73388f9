import type { Outcome, RefusalCode } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import { isConnected, memberOf } from '@flipnight/protocol/people/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { admitScreen } from '../access/entry.ts';
import type { Decision, RoomContext } from '../core/decision.ts';
import { type Job, Ledger } from '../core/ledger.ts';
import { nextDue, tick } from '../core/schedule.ts';
import type { Services } from '../core/services.ts';
import { FAULT_RETRY_MS } from '../core/timings.ts';
import { Unreadable } from '../core/unreadable.ts';
import { History } from '../history/history.ts';
import { nodesIn, syncPresence } from '../people/presence.ts';
import { afterOutage, nodesTiming } from '../run/outage.ts';
import { Crowd } from './crowd.ts';
import type { Gathering, Routine } from './gathering.ts';
import type { Platform } from './platform.ts';
import { Visitors } from './visitors.ts';

type Decide = (room: Room, context: RoomContext) => Decision;

interface Origin extends Pick<Job, 'by' | 'id'> {
  /** On a busy node it is then decided a moment later, with others. */
  readonly routine?: Routine;
}

const NOBODY_LOST: ReadonlyMap<string, number> = new Map();

/** A room in this node's memory: its ledger and its visitors, with the timer and the presence that keep it moving. */
export class LiveRoom {
  readonly id: string;
  readonly visitors: Visitors;
  readonly crowd: Crowd;
  readonly history: History;
  trouble: RefusalCode | null = null;
  readonly #services: Services;
  readonly #ledger: Ledger;
  readonly #gathering: Gathering;
  #unsubscribe: (() => void) | null = null;
  #cancelTimer: (() => void) | null = null;
  /** Less the clock's jumps, which a timer knows nothing of. */
  #timerAt = Number.POSITIVE_INFINITY;
  /** The name under which this node last put the room's clock right. Until then, nothing may happen in the room. */
  #syncedAs: string | null = null;

  constructor(id: string, services: Services, platform: Platform, gathering: Gathering) {
    this.id = id;
    this.#services = services;
    this.#gathering = gathering;
    this.history = new History(services);
    this.visitors = new Visitors(() => this.room, platform);
    this.crowd = new Crowd(platform, {
      room: () => this.room,
      run: (decide) => new Promise((done) => this.submit(decide, done, { routine: 'step' })),
      node: () => services.heartbeat.node,
      signal: (text) => platform.store.signal(id, text),
      tell: (name, content) => this.visitors.tell(name, content),
    });
    this.#ledger = new Ledger(id, services, {
      committed: (commits, before) => this.#committed(commits, before),
      replaced: () => this.visitors.replaced(),
      threw: (error) => services.report('the rules threw', id, error),
      failed: (error) => this.#failed(error),
      gamesOf: (person) => this.history.league.get(person)?.games ?? 0,
    });
  }

  get room(): Room {
    return this.#ledger.room;
  }

  get #isReady(): boolean {
    const { heartbeat } = this.#services;
    return heartbeat.up && this.#syncedAs === heartbeat.node;
  }

  async load(): Promise<void> {
    await this.#ledger.load();
    await this.history.update(this.room);
    this.#unsubscribe = await this.#services.log.subscribe(this.id, (notice) => this.#ledger.hear(notice));
  }

  /** Reads whatever other nodes have stored, so that nobody who changes node is shown the room as it was earlier. */
  catchUp(): Promise<Outcome> {
    this.#ledger.hear({ is: 'gap' });
    return new Promise((resolve) => this.#enqueue(() => [], resolve));
  }

  /** The time is taken on arrival, so that waiting for the log costs a claim nothing. */
  submit(decide: Decide, done?: Job['done'], origin?: Origin): void {
    if (!this.#isReady) done?.(refuse(this.trouble ?? 'storeDown'), false);
    else this.#enqueue(decide, done, origin);
  }

  run(decide: Decide): Promise<Outcome> {
    return new Promise((resolve) => this.submit(decide, resolve));
  }

  #enqueue(decide: Decide, done?: Job['done'], origin?: Origin): void {
    const { clock, dice, jumps } = this.#services;
    const context: RoomContext = { now: clock(), random: dice, roundTrip: this.#roundTrip };
    const job: Job = {
      now: context.now,
      jumped: jumps?.total(),
      by: origin?.by,
      id: origin?.id,
      done,
      renews: this.visitors.size > 0,
      decide: (room) => decide(room, context),
    };
    this.#ledger.hold(job);
    if (origin?.routine) this.#gathering.hold(origin.routine, this.#release);
    else this.#release();
  }

  readonly #release = (): void => this.#ledger.release();

  /** Only a person's own node knows their round trip, so for somebody on another the worst is assumed. */
  readonly #roundTrip = (id: PersonId): number => {
    const person = memberOf(this.room, id);
    return (
      this.visitors.roundTrip(person?.keeper ?? id) ?? (person && isConnected(person) ? Number.POSITIVE_INFINITY : 0)
    );
  };

  /** Records who is connected here, and drops the connections of nodes that are gone. */
  async sync(): Promise<void> {
    const { heartbeat } = this.#services;
    const { node } = heartbeat;
    if (!heartbeat.up) return;
    try {
      const others = [...nodesIn(this.room), ...nodesTiming(this.room)].filter((other) => other !== node);
      const lost = others.length ? await heartbeat.lost(others) : NOBODY_LOST;
      const outcome = await new Promise<Outcome>((resolve) =>
        this.#enqueue(
          (room, { now }) => [
            ...afterOutage(room, [...lost.values()], now),
            ...syncPresence(room, node, this.visitors.members(), lost),
          ],
          resolve,
        ),
      );
      if (isRefusal(outcome)) return this.#report(outcome.refused);
      this.#syncedAs = node;
      void this.history.update(this.room);
      this.#report(null);
      this.#arm();
    } catch (error) {
      this.#failed(error);
    }
  }

  storeChanged(): void {
    this.#ledger.markStale();
    if (this.#services.heartbeat.up) void this.sync();
    else this.#report('storeDown');
  }

  /** Called at each beat. */
  tend(now: number, lost: ReadonlyMap<string, number> = NOBODY_LOST): void {
    const hasLostNode = lost.size > 0 && nodesIn(this.room).some((node) => lost.has(node));
    const isStale = this.#ledger.needsCheckpoint(now) || this.#ledger.hasJumped();
    if (hasLostNode || isStale || (!this.#isReady && this.trouble === 'storeDown')) void this.sync();
  }

  async close(): Promise<void> {
    this.#syncedAs = null;
    this.#cancelTimer?.();
    this.#unsubscribe?.();
    await this.#ledger.settled();
    await this.history.settled();
  }

  #committed(commits: readonly Commit[], before: Room): void {
    this.visitors.committed(commits, before);
    this.crowd.committed(commits, before);
    // A renewal names only the big screens of the node that decided it.
    if (commits.some(({ events }) => events.some(({ type }) => type === 'keysRevoked')))
      this.submit((room) => this.visitors.screens().flatMap((device) => admitScreen(room, device)));
    void this.history.update(this.room);
    if (this.trouble === 'fault') this.#report(null);
    // Another node may have taken this one for dead.
    const touchesPresence = commits.some(({ events }) => events.some(({ type }) => type === 'connected'));
    if (touchesPresence && this.#isReady) {
      const { node } = this.#services.heartbeat;
      this.#enqueue((room) => syncPresence(room, node, this.visitors.members(), NOBODY_LOST));
    }
    this.#arm();
  }

  #failed(error: unknown): void {
    if (!(error instanceof Unreadable)) {
      this.#services.heartbeat.fail(error);
      return;
    }
    this.#services.report('a room cannot be read', this.id, error);
    this.#syncedAs = null;
    this.#report(error.code);
  }

  #report(trouble: RefusalCode | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.visitors.tell('trouble', trouble);
  }

  /** A timer that goes off too soon finds nothing due and is set again, so it is only ever brought forward. */
  #arm(notBefore = 0): void {
    if (!this.#isReady || this.visitors.size === 0) return;
    const now = this.#services.clock();
    let at: number | undefined;
    try {
      at = nextDue(this.#services.features, this.room, now)?.at;
    } catch {
      // The tick will meet the same fault, and report it.
      at = now;
    }
    const jumped = this.#services.jumps?.total() ?? 0;
    if (at === undefined || Math.max(at, notBefore) - jumped >= this.#timerAt) return;
    this.#cancelTimer?.();
    this.#timerAt = Math.max(at, notBefore) - jumped;
    this.#cancelTimer = this.#services.timers.after(Math.max(0, this.#timerAt + jumped - now), () => this.#fire());
  }

  #fire(): void {
    this.#timerAt = Number.POSITIVE_INFINITY;
    this.submit(
      (room, context) => tick(this.#services.features, room, context),
      (outcome) => {
        if (!isRefusal(outcome)) return this.#arm();
        this.#report(outcome.refused);
        this.#arm(this.#services.clock() + FAULT_RETRY_MS);
      },
      { routine: 'step' },
    );
  }
}
