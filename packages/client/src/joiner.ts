import type { WishedProfile } from '@flipnight/protocol/commands';
import type { Locked, NameNeeded, RefusalCode, Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { Follower } from './follower.ts';
import type { Entry } from './link.ts';
import { REQUEST_TIMEOUT_MS } from './link.ts';
import type { Parts } from './options.ts';
import { OUTSIDE } from './state.ts';

const RETRY_MS = 1000;

/** A client that the host has kept out asks again this often, because a television has nobody to reload it. */
const ASK_AGAIN_MS = 3000;

const CLAIM_POLL_MS = 1500;

const PASSING: readonly RefusalCode[] = ['storeDown', 'tooFast', 'tooManyRooms'];

/** The name form stays up for another try. */
const MENDABLE: readonly RefusalCode[] = ['badName', 'struckText', 'rude', 'waiting', 'noSuchPerson', 'askLater'];

export interface Destination {
  readonly as: 'member' | 'screen' | 'watcher';
  /** A code, or a watch link's id. */
  readonly link: string;
  /** From a seat link. Left out for the secret's own seat. */
  readonly key?: string | null;
  /** Who this browser says that it is, or null to take that back. */
  readonly claim?: PersonId | null;
  /** The same by name, at a locked room. */
  readonly claimName?: string;
  /** This browser remembers nothing of the room, so any seat that it has held will do. */
  readonly resume?: boolean;
}

/** Gets a client into its room, and in again after any break. */
export class Joiner {
  destination: Destination | null = null;
  readonly follower: Follower;
  readonly #parts: Parts;
  /** Counts the tries to enter, so that a late reply or retry knows that it has been overtaken. */
  #attempt = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.follower = new Follower(parts, {
      gap: () => void this.enter(),
      rekeyed: (room) => void this.#fetchKey(room),
    });
  }

  /** Asks for the room as it is now: on arriving, after any break, and with a name when it wants one. */
  async enter(profile?: WishedProfile): Promise<Entry | null> {
    if (!this.destination || !this.#parts.link.isUp) return null;
    const current = ++this.#attempt;
    this.follower.awaitSnapshot();
    const reply = await this.#ask(this.destination, profile);
    if (current !== this.#attempt) return reply;
    if (reply && !('refused' in reply)) {
      this.destination &&= { ...this.destination, claim: undefined, claimName: undefined };
      this.followCode(reply.room);
      this.follower.welcome({ ...reply, room: this.#parts.dress(reply.room) });
    } else this.#turnedAway(reply, profile);
    return reply;
  }

  /** Asks again, on another footing. */
  change(footing: Partial<Destination>): void {
    this.destination &&= { ...this.destination, ...footing };
    void this.enter();
  }

  followCode({ links }: Room): void {
    if (this.destination && links) this.destination = { ...this.destination, link: links.code };
  }

  shut(code: RefusalCode, claim?: Locked['claim']): void {
    // The seat now belongs to another entry, which entering again finds.
    if (code === 'merged') return void this.enter();
    const { destination } = this;
    const wasInside = this.#parts.store.getState().stage.is === 'inside';
    this.leave();
    if (code === 'locked' || code === 'removed' || (code === 'full' && destination?.as !== 'member')) {
      this.destination = destination;
      this.#enterLater(ASK_AGAIN_MS);
    }
    this.#parts.store.setState({ ...OUTSIDE, stage: { is: 'shut', code, claim, wasInside } });
  }

  leave(): void {
    this.destination = null;
    this.#attempt++;
    this.follower.stopWaiting();
    this.#parts.outbox.abandon();
  }

  #ask({ as, link: to, key, claim, claimName, resume }: Destination, profile?: WishedProfile): Promise<Entry | null> {
    const { link, secret } = this.#parts;
    if (as === 'watcher') return link.ask('watch', { secret, watch: to }, REQUEST_TIMEOUT_MS);
    const request = { secret, code: to, key: key ?? undefined };
    return as === 'screen'
      ? link.ask('watch', request, REQUEST_TIMEOUT_MS)
      : link.ask('enter', { ...request, profile, claim, claimName, resume }, REQUEST_TIMEOUT_MS);
  }

  #turnedAway(reply: NameNeeded | Locked | Refused | null, profile?: WishedProfile): void {
    const { store, onProblem } = this.#parts;
    this.follower.stopWaiting();
    const claim = reply && 'claim' in reply ? reply.claim : undefined;
    // After an answer, the same request would be a new try.
    if (reply && !PASSING.includes(reply.refused) && (!claim || claim.isRefused))
      this.destination &&= { ...this.destination, claim: undefined, claimName: undefined };
    if (!reply || PASSING.includes(reply.refused)) {
      store.setState({ online: reply !== null, trouble: reply?.refused ?? null });
      this.#enterLater(RETRY_MS, profile);
    } else if ('game' in reply) {
      store.setState({ ...OUTSIDE, stage: { is: 'needsName', invitation: reply } });
      if (reply.claim && !reply.claim.isRefused) this.#enterLater(CLAIM_POLL_MS);
    } else if (MENDABLE.includes(reply.refused)) {
      onProblem(reply.refused);
      if (store.getState().stage.is === 'shut') this.#enterLater(ASK_AGAIN_MS);
    } else this.shut(reply.refused, claim);
  }

  #enterLater(ms: number, profile?: WishedProfile): void {
    const current = this.#attempt;
    this.#parts.timers.after(ms, () => current === this.#attempt && this.enter(profile));
  }

  /** A renewal ends the seat's key too, and keeping a room makes one for its owner. */
  async #fetchKey(room: Room): Promise<void> {
    this.followCode(room);
    const reply = this.destination?.as === 'member' ? await this.#ask(this.destination) : null;
    if (reply && 'key' in reply) this.#parts.store.setState({ key: reply.key, recovery: reply.recovery });
    else if (this.destination?.as === 'member') void this.enter();
  }
}
