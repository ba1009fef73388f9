import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { apply } from '@flipnight/protocol/apply';
import type { HostRequest, Order } from '@flipnight/protocol/commands';
import type { Answer, ClientMessages, Refused, ServerMessages, Welcome } from '@flipnight/protocol/messages';
import { seatOf } from '@flipnight/protocol/questions';
import { BLANK_ROOM, type Room } from '@flipnight/protocol/room';
import { parseWireCommit, seqOf, type WireCommit } from '@flipnight/protocol/wire';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';

const PATIENCE_MS = 30_000;

export interface ClientOptions extends Partial<ManagerOptions> {
  readonly secret?: string;
}

/** A real client with no screen. It folds the room as a browser does, and emits `change` and `commit`. */
export class Client<State = unknown> extends EventEmitter {
  readonly socket: Socket<ServerMessages, ClientMessages>;
  readonly secret: string;
  room: Room = BLANK_ROOM;
  you: string | null = null;
  /** Whether it holds the room as of this connection. */
  isInside = false;
  #knock: (() => Promise<Welcome | Refused>) | null = null;
  #early: WireCommit[] = [];
  #sent = 0;
  readonly #tab = randomBytes(2).toString('hex');

  constructor(url: string, { secret = randomBytes(16).toString('hex'), ...options }: ClientOptions = {}) {
    super();
    this.setMaxListeners(0);
    this.secret = secret;
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 250,
      ...options,
    });
    this.socket.on('probe', (answer) => answer());
    this.socket.on('commits', (commits) => this.#receive(commits));
    this.socket.on('snapshot', (room) => this.#replace(room));
    this.socket.on('disconnect', () => {
      this.isInside = false;
      this.socket.sendBuffer = [];
    });
    this.socket.io.on('reconnect', () => this.socket.once('connect', () => void this.#return()));
  }

  get state(): State {
    return this.room.match?.state as State;
  }

  get seat(): number {
    return seatOf(this.room, this.you) ?? -1;
  }

  get code(): string {
    return this.room.links?.code ?? '';
  }

  async host(request: Omit<HostRequest, 'secret' | 'profile'>, name = 'Host'): Promise<this> {
    const reply = await this.socket.emitWithAck('host', { ...request, secret: this.secret, profile: { name } });
    if ('refused' in reply) throw new Error(`Hosting was refused: ${reply.refused}`);
    return this.join(reply.code, name);
  }

  /** Enters a room, and enters it again after each reconnection. */
  enter(code: string, name?: string, key?: string): Promise<Welcome | Refused> {
    const profile = name === undefined ? undefined : { name };
    return this.#visit(() =>
      this.socket.timeout(PATIENCE_MS).emitWithAck('enter', { secret: this.secret, code, key, profile }),
    );
  }

  watch(watch: string): Promise<Welcome | Refused> {
    return this.#visit(() => this.socket.timeout(PATIENCE_MS).emitWithAck('watch', { secret: this.secret, watch }));
  }

  async join(code: string, name: string): Promise<this> {
    const reply = await this.enter(code, name);
    if ('refused' in reply) throw new Error(`Joining was refused: ${reply.refused}`);
    return this;
  }

  nextId(): string {
    return `${this.#tab}${(this.#sent++).toString(36)}`;
  }

  /** Rejects if the connection drops first. */
  send(order: Order, id = this.nextId()): Promise<Answer> {
    return this.socket.timeout(PATIENCE_MS).emitWithAck('command' as never, ...([{ ...order, id }] as never));
  }

  play(move: object, id?: string): Promise<Answer> {
    return this.send({ type: 'play', match: this.room.match?.number ?? 1, move }, id);
  }

  async until(test: (state: State, room: Room) => unknown): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!test(this.state, this.room)) await once(this, 'change', { signal });
  }

  close(): void {
    this.#knock = null;
    this.socket.close();
  }

  async #visit(knock: () => Promise<Welcome | Refused>): Promise<Welcome | Refused> {
    this.#knock = knock;
    this.isInside = false;
    const reply = await knock();
    if ('refused' in reply) return reply;
    this.you = reply.you;
    this.isInside = true;
    this.#replace(reply.room);
    this.#receive(this.#early.splice(0));
    return reply;
  }

  async #return(): Promise<void> {
    while (this.#knock && this.socket.connected) {
      const reply = await this.#visit(this.#knock).catch(() => null);
      if (!reply || !('refused' in reply)) return;
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  }

  #replace(room: Room): void {
    this.emit('snapshot', room);
    this.room = room;
    this.emit('change');
  }

  #receive(commits: readonly WireCommit[]): void {
    if (!this.isInside) {
      this.#early.push(...commits);
      return;
    }
    for (const sent of commits) {
      if (seqOf(sent) <= this.room.seq) continue;
      if (seqOf(sent) > this.room.seq + 1) {
        void this.#return();
        return;
      }
      const commit = parseWireCommit(this.room, sent);
      this.room = apply(this.room, commit);
      this.emit('commit', commit);
    }
    this.emit('change');
  }
}
