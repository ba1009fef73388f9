import { randomId } from '@flipnight/protocol/random-id';
import type { Heartbeat } from '../core/services.ts';
import type { Cluster, Logger } from './platform.ts';

/**
 * This node's name, and whether its store answers. After an outage it takes a new name: the old one is then lost as of
 * its last beat, just as after a crash, and every game's clock is put back by the same means.
 */
export class NodeHeartbeat implements Heartbeat {
  node = randomId(4);
  up = true;
  #cause = '';
  readonly #cluster: Cluster;
  readonly #logger: Logger;
  readonly #changed: () => void;

  constructor(cluster: Cluster, logger: Logger, changed: () => void) {
    this.#cluster = cluster;
    this.#logger = logger;
    this.#changed = changed;
  }

  async beat(): Promise<void> {
    const { node, up } = this;
    try {
      await this.#cluster.beat(node);
    } catch (error) {
      if (!up && String(error) !== this.#cause) this.#report(error);
      return this.fail(error);
    }
    if (up) return;
    this.up = true;
    this.#logger.info({ node }, 'the store is back');
    this.#changed();
  }

  lost(nodes: readonly string[]): Promise<Map<string, number>> {
    return this.#cluster.lost(nodes);
  }

  fail(error: unknown): void {
    if (!this.up) return;
    this.up = false;
    this.node = randomId(4);
    this.#report(error);
    this.#changed();
  }

  #report(error: unknown): void {
    this.#cause = String(error);
    this.#logger.error({ cause: this.#cause }, 'the store is down');
  }
}
