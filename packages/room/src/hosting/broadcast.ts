import { type Batcher, batcher } from '@flipnight/protocol/batcher';
import type { Connection, Message } from '@flipnight/protocol/messages';
import type { Commit } from '@flipnight/protocol/room';
import { item } from '@flipnight/rules/lists';
import type { Platform } from './platform.ts';

/** What each listener is sent, if anything. */
export type MessageFor<Listener> = (listener: Listener) => Message | undefined;

/** The connections to one room that are sent its commits at the same time. */
export class Broadcast<Listener extends { readonly connection: Connection }> {
  readonly listeners = new Set<Listener>();
  readonly commits: Batcher<Commit>;
  readonly #soon: Platform['soon'];
  readonly #atOnce: number;
  readonly #unsent: { readonly messageFor: MessageFor<Listener>; readonly left: Listener[] }[] = [];

  /** Given a number, it sends to that many at a time, and whatever else the node has to do comes first. */
  constructor(
    { timers, steady, soon }: Pick<Platform, 'timers' | 'steady' | 'soon'>,
    messagesOf: (commits: readonly Commit[]) => MessageFor<Listener>,
    atOnce = 0,
  ) {
    this.commits = batcher(timers, steady, (commits) => this.tell(messagesOf(commits)));
    this.#soon = soon;
    this.#atOnce = atOnce;
  }

  tell(messageFor: MessageFor<Listener>): void {
    if (!this.#atOnce) this.#send(this.listeners, messageFor);
    else if (this.listeners.size > 0 && this.#unsent.push({ messageFor, left: [...this.listeners] }) === 1)
      this.#sendSoon();
  }

  #send(listeners: Iterable<Listener>, messageFor: MessageFor<Listener>): void {
    for (const listener of listeners) {
      const message = this.listeners.has(listener) && messageFor(listener);
      if (message) listener.connection.send(message);
    }
  }

  #sendSoon(): void {
    this.#soon(() => {
      const { messageFor, left } = item(this.#unsent, 0);
      this.#send(left.splice(0, this.#atOnce), messageFor);
      if (left.length === 0) this.#unsent.shift();
      if (this.#unsent.length > 0) this.#sendSoon();
    });
  }
}
