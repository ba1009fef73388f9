import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';
import { makeId } from './ids.ts';

/**
 * This node's name, and whether its store answers. After an outage it takes a new name: the old one is then lost as of
 * its last beat, just as after a crash, and every game's clock is put back by the same means.
 */
export class Pulse {
  node = makeId(4);
  up = true;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #changed: () => void;

  constructor(store: Store, log: Logger, changed: () => void) {
    this.#store = store;
    this.#log = log;
    this.#changed = changed;
  }

  async beat(): Promise<void> {
    const { node, up } = this;
    try {
      await this.#store.beat(node);
    } catch (error) {
      return this.fail(error);
    }
    if (up) return;
    this.up = true;
    this.#log.info({ node }, 'the store is back');
    this.#changed();
  }

  fail(error: unknown): void {
    if (!this.up) return;
    this.up = false;
    this.node = makeId(4);
    this.#log.error({ cause: String(error) }, 'the store is down');
    this.#changed();
  }
}
