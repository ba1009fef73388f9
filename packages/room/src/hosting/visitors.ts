import { isRoutine } from '@flipnight/protocol/match/routine';
import { isCrowded } from '@flipnight/protocol/match/state';
import type { Connection, RefusalCode } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import { type Pass, whyPutOut } from '../access/pass.ts';
import { hasMovedFrom } from '../access/seat-keys.ts';
import type { Extras } from '../core/exit.ts';
import { FEATURES } from '../features.ts';
import { Broadcast, type MessageFor } from './broadcast.ts';
import { concernsIn, type ProbedLink } from './concern.ts';
import { commitMessages, extraMessages, type Recipient, readerOf, snapshotMessages, type Told } from './messages.ts';
import type { Platform } from './platform.ts';

export interface Visitor extends Recipient {
  readonly connection: Connection;
  /** A member's, where there is a network between. */
  readonly link: ProbedLink | undefined;
  /** When it last sent a command. Of a person's tabs, the one in use speaks for their round trip. */
  activeAt: number;
  readonly dismiss: (code: RefusalCode) => void;
}

/** Up to this many watchers see each commit at once. */
const FEW_WATCHERS = 16;
const CROWD_MS = 200;
/** A big race makes a hundred moves a second, and a message for each keeps a slow phone from its player's taps. */
const BIG_RACE_MS = 100;

const RESENDS = FEATURES.list.flatMap(({ shares }) => shares.resends ?? []);

/** A change to one of these can put somebody out. */
const ADMITTING = ['people', 'merges', 'banned', 'keptOut', 'links', 'audienceCode', 'isDeleted'] as const;

/** Everybody who is connected to one room on this node, and when each is sent what. */
export class Visitors {
  readonly #room: () => Room;
  readonly #members = new Set<Visitor>();
  readonly #prompt: Broadcast<Visitor>;
  readonly #batched: Broadcast<Visitor>;
  readonly #watching: Broadcast<Visitor>;

  constructor(room: () => Room, platform: Platform) {
    const messagesOf = (commits: readonly Commit[]): MessageFor<Visitor> => commitMessages(room(), commits);
    this.#room = room;
    this.#prompt = new Broadcast(platform, messagesOf);
    this.#batched = new Broadcast(platform, messagesOf);
    this.#watching = new Broadcast(platform, messagesOf, FEW_WATCHERS);
  }

  get #broadcasts(): Broadcast<Visitor>[] {
    return [this.#prompt, this.#batched, this.#watching];
  }

  get size(): number {
    return this.#prompt.listeners.size + this.#batched.listeners.size + this.#watching.listeners.size;
  }

  members(): ReadonlySet<PersonId> {
    return new Set([...this.#members].map(({ pass }) => pass.person));
  }

  screens(): PersonId[] {
    const inside = [...this.#prompt.listeners, ...this.#batched.listeners];
    return [...new Set(inside.flatMap(({ pass }) => (pass.as === 'screen' ? pass.device : [])))];
  }

  roundTrip(person: PersonId): number | undefined {
    const tabs = [...this.#members].filter(({ pass }) => pass.person === person);
    const [latest] = tabs.sort((a, b) => b.activeAt - a.activeAt);
    return latest && (latest.link?.roundTrip() ?? 0);
  }

  /** Whether a seat has moved on from this device, or is connected from another here. */
  isSeatElsewhere(pass: Pass): boolean {
    const isOther = (other: Pass): boolean => other.person === pass.person && other.device !== pass.device;
    return hasMovedFrom(this.#room(), pass) || [...this.#members].some((other) => isOther(other.pass));
  }

  /** Gives the way to take it out again. */
  add(visitor: Visitor): () => void {
    const { as } = visitor.pass;
    const { listeners } = as === 'watcher' ? this.#watching : visitor.isCompact ? this.#batched : this.#prompt;
    listeners.add(visitor);
    if (as === 'member') {
      this.#members.add(visitor);
      this.#setConcerns();
    }
    return () => {
      visitor.link?.setConcern('none');
      listeners.delete(visitor);
      this.#members.delete(visitor);
    };
  }

  committed(commits: readonly Commit[], before: Room): void {
    const room = this.#room();
    // Before sending, so that somebody who has just been removed never sees the link that was renewed against them.
    if (ADMITTING.some((part) => room[part] !== before[part])) this.#putOut();
    const areRoutine = commits.every((commit) => isRoutine(room, commit));
    const isBigRace = areRoutine && isCrowded(room.match?.players.length ?? 0);
    const send = ({ listeners, commits: batch }: Broadcast<Visitor>, mayWaitMs: number): unknown =>
      listeners.size > 0 && batch.add(commits, mayWaitMs);
    send(this.#prompt, 0);
    send(this.#batched, isBigRace ? BIG_RACE_MS : 0);
    send(this.#watching, this.#watching.listeners.size > FEW_WATCHERS ? CROWD_MS : 0);
    if (!areRoutine) this.#setConcerns();
    if (commits.some(({ events }) => events.some(({ type }) => RESENDS.includes(type)))) this.#resend();
    // A new host may see more than before, and an old one less.
    else if (room.host !== before.host) this.#resend(({ pass }) => readerOf(room, pass) !== readerOf(before, pass));
  }

  /** The room was read afresh, and may not follow from what went before. */
  replaced(): void {
    this.#putOut();
    this.#resend();
    this.#setConcerns();
  }

  tell<Name extends Told>(name: Name, content: Extras[Name]): void {
    const messageFor = extraMessages(this.#room(), name, content);
    for (const broadcast of this.#broadcasts) broadcast.tell(messageFor);
  }

  #resend(isFor: (visitor: Visitor) => boolean = () => true): void {
    const messageFor = snapshotMessages(this.#room());
    for (const broadcast of this.#broadcasts) {
      broadcast.commits.flush();
      broadcast.tell((visitor) => (isFor(visitor) ? messageFor(visitor) : undefined));
    }
  }

  #setConcerns(): void {
    let concerns: ReturnType<typeof concernsIn> | undefined;
    for (const { link, pass } of this.#members) {
      if (!link) continue;
      concerns ??= concernsIn(this.#room());
      link.setConcern(concerns.get(pass.person) ?? 'none');
    }
  }

  #putOut(): void {
    for (const { listeners } of this.#broadcasts)
      for (const { pass, dismiss } of listeners) {
        const code = whyPutOut(this.#room(), pass);
        if (code) dismiss(code);
      }
  }

  dismissAll(code: RefusalCode): void {
    for (const { listeners } of this.#broadcasts) for (const { dismiss } of listeners) dismiss(code);
  }
}
