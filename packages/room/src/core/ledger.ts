import { CHALLENGE_MS } from '@flipnight/protocol/challenge/state';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Outcome } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Random } from '@flipnight/rules/random';
import { broughtByTime, makeCommit } from './commit.ts';
import { historyLength } from './decide.ts';
import type { Decision } from './decision.ts';
import type { Features } from './feature.ts';
import { type Jumps, NO_JUMPS } from './jumps.ts';
import type { Checkpoint, Log, Notice } from './log.ts';
import type { Saved } from './receipts.ts';
import { Receipts } from './receipts.ts';
import { fold, linksOf, loadRoom, makeRecord, parseCommits, readCommits } from './records.ts';
import type { Retention, Services } from './services.ts';
import { CHECKPOINT_COMMITS, CHECKPOINT_MS, JUMP_MS, KEPT_MS } from './timings.ts';
import { Gap, Unreadable } from './unreadable.ts';

/** Jobs decided and stored in one append. */
const BATCH = 200;

export interface Job {
  readonly now: number;
  /** The sum of the clock's jumps when that was read. */
  readonly jumped?: number;
  readonly by?: PersonId;
  readonly id?: string;
  /** Puts the room's expiry back if that is due, even if nothing is committed. */
  readonly renews?: boolean;
  /** Called again, on the newer state, if another node appends first. */
  readonly decide: (room: Room) => Decision;
  /** `announced` says that a commit with this job's id has just gone out. */
  readonly done?: (outcome: Outcome, announced: boolean) => void;
}

interface LedgerOwner {
  committed(commits: readonly Commit[], before: Room): void;
  /** The state was read afresh, and may not follow from what went before. */
  replaced(): void;
  threw(error: unknown): void;
  failed(error: unknown): void;
  gamesOf?(id: PersonId): number;
}

interface Draft {
  room: Room;
  jumped: number;
  readonly commits: Commit[];
}

/** Past by any clock, however wrong. */
export const LONG_AGO = 1;

/** Until when a room can be entered, if it was last used at some time. A challenge is used only by being played. */
export function openUntil({ keeping, run, challenge }: Room, usedAt: number, { roomMs }: Retention): number {
  if (challenge) return challenge.playedAt + CHALLENGE_MS;
  return usedAt + Math.max(roomMs, keeping ? KEPT_MS : run ? CHALLENGE_MS : 0);
}

/** A room that has been deleted is simply past its time, and goes as any other does. */
export function keepUntil(room: Room, now: number, retention: Retention): number {
  if (room.isDeleted) return LONG_AGO;
  return Math.round(
    Math.max(openUntil(room, now, retention) + CHECKPOINT_MS, (room.past.at(-1)?.at ?? 0) + retention.replayMs),
  );
}

function makeCheckpoint(room: Room, receipts: readonly Saved[], now: number, retention: Retention): Checkpoint {
  return {
    snapshot: makeRecord({ ...room, receipts }),
    links: linksOf(room),
    keepUntil: keepUntil(room, now, retention),
  };
}

/** One room's state, and the only way to change it: decide, store, and only then tell anybody. */
export class Ledger {
  room: Room = BLANK_ROOM;
  readonly #id: string;
  readonly #features: Features;
  readonly #dice: Random;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #jumps: Jumps;
  readonly #retention: Retention;
  readonly #owner: LedgerOwner;
  #receipts = new Receipts();
  #jobs: Job[] = [];
  #notices: Notice[] = [];
  #working: Promise<void> | null = null;
  #checkpointAt = 0;
  /** The sum of the clock's jumps that the room's times allow for. */
  #jumped = 0;
  /** After a failure there is no knowing what the store holds. */
  #isStale = false;

  constructor(id: string, { features, dice, log, clock, jumps = NO_JUMPS, retention }: Services, owner: LedgerOwner) {
    this.#id = id;
    this.#features = features;
    this.#dice = dice;
    this.#log = log;
    this.#now = clock;
    this.#jumps = jumps;
    this.#jumped = jumps.total();
    this.#retention = retention;
    this.#owner = owner;
  }

  async load(): Promise<void> {
    const receipts = new Receipts();
    this.room = await loadRoom(this.#log, this.#id, receipts);
    this.#receipts = receipts;
    // Whichever node last ran the game's clock is gone, and stopped it by going; or it is alive, and keeps it right.
    this.#jumped = this.#jumps.total();
  }

  submit(job: Job): void {
    this.hold(job);
    this.release();
  }

  /** The job keeps its place, and waits for `release` or for the next that is submitted. */
  hold(job: Job): void {
    this.#jobs.push(job);
  }

  release(): void {
    this.#working ??= this.#work();
  }

  hear(notice: Notice): void {
    this.#notices.push(notice);
    this.release();
  }

  markStale(): void {
    this.#isStale = true;
  }

  needsCheckpoint(now: number): boolean {
    return Math.abs(now - this.#checkpointAt) > CHECKPOINT_MS;
  }

  /** Whether the clock has jumped since the last commit. The next job puts that right. */
  hasJumped(): boolean {
    return Math.abs(this.#jumps.total() - this.#jumped) > JUMP_MS;
  }

  async settled(): Promise<void> {
    this.release();
    await this.#working;
  }

  async #work(): Promise<void> {
    // Lets the caller finish first, so that whatever arrived together is stored together.
    await undefined;
    while (this.#jobs.length || this.#notices.length) {
      const jobs = this.#jobs.splice(0, BATCH);
      try {
        if (this.#isStale) await this.#reload();
        for (const notice of this.#notices.splice(0)) await this.#follow(notice);
        while (jobs.length && !(await this.#commit(jobs))) if (!(await this.#catchUp())) await this.#reload();
      } catch (error) {
        this.#isStale = true;
        this.#notices = [];
        for (const job of jobs) job.done?.(refuse(error instanceof Unreadable ? error.code : 'storeDown'), false);
        this.#owner.failed(error);
      }
    }
    this.#working = null;
  }

  async #commit(jobs: readonly Job[]): Promise<boolean> {
    const before = this.room;
    const draft: Draft = { room: before, jumped: this.#jumped, commits: [] };
    const outcomes = jobs.map((job) => this.#decide(draft, job));
    const { room, commits } = draft;
    const checkpoint =
      commits.length || jobs.some(({ renews }) => renews) ? this.#checkpoint(before, draft) : undefined;
    if (commits.length || checkpoint) {
      if (!(await this.#log.append(this.#id, before.seq, commits.map(makeRecord), checkpoint))) return false;
      if (checkpoint) this.#checkpointAt = this.#now();
    }
    // A refusal may come of not having heard yet what another node stored.
    else if (outcomes.some(isRefusal) && (await this.#catchUp())) return this.#commit(jobs);
    this.#jumped = draft.jumped;
    this.#advance(room, commits);
    jobs.forEach(({ by, id, done }, index) => {
      const outcome = outcomes[index] ?? refuse('fault');
      if (by && id && isRefusal(outcome)) this.#receipts.keep(by, id, outcome);
      done?.(
        outcome,
        commits.some((commit) => commit.by === by && commit.id === id),
      );
    });
    return true;
  }

  #add(draft: Draft, decided: Omit<Commit, 'seq'>): Outcome {
    const { commit, room } = makeCommit(this.#features, draft.room, decided, {
      random: this.#dice,
      setForward: this.#jumps.setForward(),
      gamesOf: (id) => this.#owner.gamesOf?.(id) ?? 0,
    });
    draft.room = room;
    draft.commits.push(commit);
    return { seq: commit.seq };
  }

  #decide(draft: Draft, { by, id, now, jumped = draft.jumped, decide }: Job): Outcome {
    const jump = jumped - draft.jumped;
    if (Math.abs(jump) > JUMP_MS && !draft.room.isDeleted) {
      draft.jumped = jumped;
      const events = this.#features.list.flatMap((feature) => feature.afterJump?.(draft.room, jump) ?? []);
      this.#add(draft, { at: now, events });
    }
    const { room, commits } = draft;
    const twin = id ? commits.find((commit) => commit.by === by && commit.id === id) : undefined;
    const first = twin ? { seq: twin.seq } : by && id && this.#receipts.find(by, id);
    if (first) return first;
    if (room.isDeleted) return { seq: room.seq };
    if (historyLength(room) >= LIMITS.commits * 1.25 && broughtByTime(this.#features, room, now).length === 0)
      return refuse('historyFull');
    try {
      const events = decide(room);
      if (isRefusal(events)) return events;
      if (events.length === 0) return { seq: room.seq };
      return this.#add(draft, { at: now, by, id, events });
    } catch (error) {
      this.#owner.threw(error);
      return refuse('fault');
    }
  }

  #checkpoint(before: Room, { room, commits }: Draft): Checkpoint | undefined {
    const now = this.#now();
    const lap = ({ seq }: Room): number => Math.floor(seq / CHECKPOINT_COMMITS);
    const isDue =
      lap(room) > lap(before) ||
      (before.match !== null && room.match === null) ||
      this.#features.list.some(({ checkpointed }) => checkpointed?.some((part) => room[part] !== before[part])) ||
      this.needsCheckpoint(now);
    return isDue && !before.isDeleted
      ? makeCheckpoint(room, this.#receipts.save(commits), now, this.#retention)
      : undefined;
  }

  #advance(room: Room, commits: readonly Commit[]): void {
    if (commits.length === 0) return;
    const before = this.room;
    this.room = room;
    for (const commit of commits) this.#receipts.note(commit);
    this.#owner.committed(commits, before);
  }

  async #follow(notice: Notice): Promise<void> {
    if (notice.is !== 'appended' || notice.after > this.room.seq) await this.#catchUp();
    else if (notice.after + notice.records.length > this.room.seq) {
      const commits = parseCommits(notice.records.slice(this.room.seq - notice.after), this.room.seq);
      // Another node may have met a jump before this one has, or after.
      this.#jumped = this.#jumps.total() + (commits.at(-1)?.at ?? this.#now()) - this.#now();
      this.#advance(fold(this.room, commits), commits);
    }
  }

  /** Reads what other nodes have stored, and says whether there was any. */
  async #catchUp(): Promise<boolean> {
    const { seq } = this.room;
    try {
      for await (const commits of readCommits(this.#log, this.#id, seq))
        this.#advance(fold(this.room, commits), commits);
    } catch (error) {
      if (!(error instanceof Gap)) throw error;
      await this.#reload();
    }
    if (this.room.seq > seq) this.#jumped = this.#jumps.total() + Math.max(0, this.room.at - this.#now());
    return this.room.seq > seq;
  }

  async #reload(): Promise<void> {
    const { seq } = this.room;
    const wasStale = this.#isStale;
    await this.load();
    if (this.room.seq === 0) throw new Unreadable('damaged', 'The room is no longer in the store');
    if (!wasStale && this.room.seq === seq)
      throw new Unreadable('damaged', 'The log does not end where its snapshot says');
    this.#isStale = false;
    this.#owner.replaced();
  }
}
