import type { NewCommand } from '@flipnight/protocol/commands';
import { makeCompactMove } from '@flipnight/protocol/compact';
import type { Answer, RefusalCode } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import type { Timers } from '@flipnight/protocol/timers';
import type { StoreApi } from 'zustand/vanilla';
import type { Link } from './link.ts';
import type { ClientState, Pending } from './state.ts';

const ANSWER_TIMEOUT_MS = 10_000;

/** Why something that the person asked for was not done. */
export type Problem = RefusalCode | 'offline';

/** What a client sends. Nothing is saved up while offline: a tap either goes now or is turned down now. */
export class Outbox {
  readonly #link: Link;
  readonly #store: StoreApi<ClientState>;
  readonly #timers: Timers;
  readonly #complain: (problem: Problem) => void;
  readonly #prefix = randomId(3);
  readonly #waiting = new Map<string, (answer: Answer | null) => void>();
  readonly #unanswered = new Set<(answer: null) => void>();
  #sent = 0;

  constructor(link: Link, store: StoreApi<ClientState>, timers: Timers, complain: (problem: Problem) => void) {
    this.#link = link;
    this.#store = store;
    this.#timers = timers;
    this.#complain = complain;
  }

  nextId(): string {
    return `${this.#prefix}${(this.#sent++).toString(36)}`;
  }

  /** Sends a command once. Null if it went unanswered: it may or may not have been stored. */
  async send(order: NewCommand, id = this.nextId()): Promise<Answer | null> {
    const answer = this.#isReachable
      ? await new Promise<Answer | null>((resolve) => {
          const end = (reply: Answer | null): void => {
            cancel();
            this.#unanswered.delete(end);
            resolve(reply);
          };
          const cancel = this.#timers.after(ANSWER_TIMEOUT_MS, () => end(null));
          this.#unanswered.add(end);
          this.#link.send({ ...order, id }, end);
        })
      : null;
    if (!answer || 'refused' in answer) this.#complain(answer?.refused ?? 'offline');
    return answer;
  }

  /** Sends a move, and again after each break until it is answered. Null if it was never sent, or was given up. */
  play(move: object, expected: readonly unknown[] = [], id = this.nextId(), as?: PersonId): Promise<Answer | null> {
    const { room, pending } = this.#store.getState();
    if (!room?.match || !this.#isReachable) {
      this.#complain(room?.match ? 'offline' : 'noGame');
      return Promise.resolve(null);
    }
    const next = { id, match: room.match.number, move, expected, ...(as && { as }) };
    const answered = new Promise<Answer | null>((resolve) => this.#waiting.set(id, resolve));
    this.#store.setState({ pending: [...pending, next] });
    this.#emit(next);
    return answered;
  }

  /**
   * Each move names the turn that it belongs to, so it lands only if the game has not moved on. The snapshot may hold
   * them already, so they are no longer shown ahead.
   */
  resend(): void {
    const pending = this.#store.getState().pending.map((move) => ({ ...move, expected: [] }));
    this.#store.setState({ pending });
    for (const move of pending) this.#emit(move);
  }

  /** What is still pending once a move has its answer. That player's later moves were built on a refused one, and fall with it. */
  settle(pending: readonly Pending[], answer: Answer): readonly Pending[] {
    const index = pending.findIndex(({ id }) => id === answer.id);
    if (index < 0) return pending;
    const isRefused = 'refused' in answer;
    const gone = pending.slice(index, isRefused ? undefined : index + 1).filter(({ as }) => as === pending[index]?.as);
    for (const { id } of gone) {
      this.#waiting.get(id)?.(id === answer.id ? answer : null);
      this.#waiting.delete(id);
    }
    if (isRefused) this.#complain(answer.refused);
    return pending.filter((move) => !gone.includes(move));
  }

  /** The link has broken, so no answer can come to a command that was sent once. */
  cutOff(): void {
    for (const end of this.#unanswered) end(null);
  }

  abandon(): void {
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }

  get #isReachable(): boolean {
    return this.#link.isUp && this.#store.getState().online;
  }

  #emit({ id, match, move, as }: Pending): void {
    const game = this.#store.getState().room?.match?.game;
    const compact = this.#link.sendCompact && game && !as && makeCompactMove(game, id, match, move);
    if (compact) this.#link.sendCompact?.(compact);
    else this.#link.send({ id, type: 'play', match, move, ...(as && { as }) });
  }
}
