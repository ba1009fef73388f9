import { EventEmitter, once } from 'node:events';
import type { Destination } from '@flipnight/client/joiner';
import type { RoomClient } from '@flipnight/client/room-client';
import { roomClient } from '@flipnight/client/room-client';
import { COMPACT, type SocketLink, socketLink, WATCHING } from '@flipnight/client/socket-link';
import type { HostRequest, NewCommand } from '@flipnight/protocol/commands';
import { seatOf } from '@flipnight/protocol/match/state';
import type { Answer, Refused, Welcome } from '@flipnight/protocol/messages';
import { randomId } from '@flipnight/protocol/random-id';
import { BLANK_ROOM, type Room } from '@flipnight/protocol/room';
import type { ManagerOptions } from 'socket.io-client';

const PATIENCE_MS = 30_000;

interface ClientOptions extends Partial<ManagerOptions> {
  readonly secret?: string;
  /** It connects as a watcher's page does. */
  readonly isWatching?: boolean;
  /** It connects as a player's page does. */
  readonly isCompact?: boolean;
}

/** The client that ships, with no screen, and with what tests need to wait on it. It emits `change`, `commit` and `snapshot`. */
export class Client<State = unknown> extends EventEmitter {
  readonly shipped: RoomClient;
  readonly socket: SocketLink['socket'];
  readonly secret: string;
  /** These two stay as they last were when it is shut out or closed. */
  room: Room = BLANK_ROOM;
  you: string | null = null;
  /** Whether it holds the room as of this connection. */
  isInside = false;

  constructor(url: string, { secret = randomId(16), isWatching, isCompact, ...options }: ClientOptions = {}) {
    super();
    this.setMaxListeners(0);
    this.secret = secret;
    const link = socketLink(url, {
      transports: ['websocket'],
      autoConnect: true,
      query: isWatching ? WATCHING : isCompact ? COMPACT : undefined,
      reconnectionDelay: 50,
      reconnectionDelayMax: 250,
      ...options,
    });
    this.socket = link.socket.on('disconnect', () => {
      this.isInside = false;
    });
    this.shipped = roomClient(link, {
      secret,
      hasFeed: false,
      onCommit: (commit) => this.emit('commit', commit),
      onSnapshot: (room) => {
        this.isInside = true;
        this.emit('snapshot', room);
      },
    });
    this.shipped.store.subscribe(({ room, you }) => {
      if (!room || room === this.room) return;
      Object.assign(this, { room, you });
      this.emit('change');
    });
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
    const reply = await this.shipped.host({ ...request, profile: { name } }, 20);
    if (!reply || 'refused' in reply) throw new Error(`Hosting was refused: ${reply?.refused}`);
    return this.join(reply.code, name);
  }

  enter(code: string, name?: string, key?: string): Promise<Welcome | Refused> {
    return this.#visit({ as: 'member', link: code, key }, name);
  }

  watch(watch: string): Promise<Welcome | Refused> {
    return this.#visit({ as: 'watcher', link: watch });
  }

  async join(code: string, name: string): Promise<this> {
    const reply = await this.enter(code, name);
    if ('refused' in reply) throw new Error(`Joining was refused: ${reply.refused}`);
    return this;
  }

  nextId(): string {
    return this.shipped.nextId();
  }

  /** Asks the server whatever this client knows, to test the server's own guards. Rejects if the connection drops first. */
  send(order: NewCommand, id = this.nextId()): Promise<Answer> {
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
    this.shipped.close();
  }

  /** Where the link breaks under it, it asks again. */
  async #visit(to: Destination, name?: string, tries = 3): Promise<Welcome | Refused> {
    const reply = await this.shipped.visit(to, name === undefined ? undefined : { name });
    if (!reply && tries === 1) throw new Error('No reply came');
    return reply ?? this.#visit(to, name, tries - 1);
  }
}
