import type { AudienceTally } from '@flipnight/protocol/messages';
import type { WireCommit } from '@flipnight/protocol/wire';
import type { Connection, Sockets } from './sockets.ts';

/** Up to this many watchers see each commit at once. More than that get batches, after the players. */
const FEW_WATCHERS = 16;
const BATCH_MS = 245;
/** A batch goes out to this many at a time, and the players' moves are handled in between. */
const GROUP_SIZE = 32;

/** The watch link's connections to one room, in groups. */
export class WatcherBroadcast {
  size = 0;
  readonly #io: Sockets;
  readonly #name: string;
  readonly #groups: Set<Connection>[] = [];
  #waiting: WireCommit[] = [];
  #sending = false;

  constructor(io: Sockets, name: string) {
    this.#io = io;
    this.#name = name;
  }

  add(socket: Connection): void {
    const free = this.#groups.findIndex((group) => group.size < GROUP_SIZE);
    const index = free < 0 ? this.#groups.push(new Set()) - 1 : free;
    this.#groups[index]?.add(socket);
    this.size++;
    socket.join(`${this.#name}/${index}`);
  }

  delete(socket: Connection): void {
    const index = this.#groups.findIndex((group) => group.delete(socket));
    if (index < 0) return;
    this.size--;
    socket.leave(`${this.#name}/${index}`);
  }

  send(commits: readonly WireCommit[]): void {
    this.#waiting.push(...commits);
    if (!this.#sending) this.#schedule(0);
  }

  tell(tally: AudienceTally, index = 0): void {
    if (index >= this.#groups.length) return;
    this.#io.to(`${this.#name}/${index}`).emit('tally', tally);
    setImmediate(() => this.tell(tally, index + 1));
  }

  #schedule(spentMs: number): void {
    this.#sending = this.#waiting.length > 0;
    if (!this.#sending) return;
    const flush = (): void => this.#sendFrom(0, this.#waiting.splice(0), performance.now());
    if (this.size > FEW_WATCHERS) setTimeout(flush, Math.max(0, BATCH_MS - spentMs));
    else setImmediate(flush);
  }

  #sendFrom(index: number, commits: readonly WireCommit[], began: number): void {
    this.#io.to(`${this.#name}/${index}`).emit('commits', commits);
    if (index + 1 < this.#groups.length) setImmediate(() => this.#sendFrom(index + 1, commits, began));
    else this.#schedule(performance.now() - began);
  }
}
