import type { WireCommit } from '@flipnight/protocol/wire';
import { shared } from './frames.ts';
import type { Connection } from './sockets.ts';

const GATHER_MS = 100;

/**
 * The connections to one room that have asked for routine moves in batches. A big race makes a hundred a second, and a
 * message for each keeps a slow phone from its player's taps. Anything else goes at once, with the moves before it.
 */
export class GatheredBroadcast {
  readonly sockets = new Set<Connection>();
  #waiting: WireCommit[] = [];
  #timer: NodeJS.Timeout | undefined;

  send(commits: readonly WireCommit[], mayWait: boolean): void {
    if (this.sockets.size === 0) return;
    this.#waiting.push(...commits);
    if (mayWait) this.#timer ??= setTimeout(() => this.flush(), GATHER_MS);
    else this.flush();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#waiting.length > 0) this.sockets.forEach(shared('commits', this.#waiting.splice(0)));
  }
}
