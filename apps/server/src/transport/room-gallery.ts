import type { RefusalCode } from '@flipnight/protocol/messages';
import { forWatchers, withoutLinks } from '@flipnight/protocol/questions';
import type { Commit, PersonId, Room } from '@flipnight/protocol/room';
import { makeWireCommit } from '@flipnight/protocol/wire';
import type { Gallery, LiveRoom, Surroundings } from '../rooms/live-room.ts';
import { hasMovedFrom } from '../rooms/seat-keys.ts';
import { Crowd } from './crowd.ts';
import { lapse, type Pass } from './door.ts';
import { Murmur } from './murmur.ts';
import type { Connection, Sockets } from './sockets.ts';

export interface Visitor {
  readonly socket: Connection;
  readonly pass: Pass;
  readonly roundTrip: () => number;
  /** When it last sent a command. Of a person's tabs, the one in use speaks for their round trip. */
  activeAt: number;
  readonly dismiss: (code: RefusalCode) => void;
}

/** Everybody connected to one room on this node, and what each is sent. */
export class RoomGallery implements Gallery {
  readonly murmur: Murmur;
  readonly #live: LiveRoom;
  readonly #io: Sockets;
  readonly #visitors = new Set<Visitor>();
  readonly #crowd: Crowd;
  /** Socket.IO rooms: those who may know the code, and everybody. */
  readonly #inside: string;
  readonly #all: string;

  constructor(live: LiveRoom, io: Sockets, { store, pulse }: Surroundings) {
    this.#live = live;
    this.#io = io;
    this.#inside = `${live.id}/inside`;
    this.#all = live.id;
    this.#crowd = new Crowd(io, live.id);
    this.murmur = new Murmur({
      signal: (text) => store.signal(live.id, text),
      node: () => pulse.node,
      watching: () => ({ watchers: this.watchers, ids: [...new Set(this.#people(false))] }),
      counted: (audience) => io.to(this.#all).emit('audience', audience),
      cheered: (cheers) => io.to(this.#all).emit('cheers', cheers),
    });
  }

  get size(): number {
    return this.#visitors.size;
  }

  get watchers(): number {
    return this.#people(false).length;
  }

  #people(members: boolean): PersonId[] {
    return [...this.#visitors]
      .filter(({ pass }) => (pass.as === 'member') === members)
      .map(({ pass }) => (members ? pass.person : pass.device));
  }

  members(): ReadonlySet<PersonId> {
    return new Set(this.#people(true));
  }

  roundTrip(person: PersonId): number | undefined {
    const tabs = [...this.#visitors].filter(({ pass }) => pass.as === 'member' && pass.person === person);
    return tabs.sort((a, b) => b.activeAt - a.activeAt)[0]?.roundTrip();
  }

  /** Whether a seat has moved on from this visitor's device, or is connected from another here. */
  isSeatElsewhere({ pass }: Visitor): boolean {
    const isOther = (other: Pass): boolean =>
      other.as === 'member' && other.person === pass.person && other.device !== pass.device;
    return hasMovedFrom(this.#live.room, pass) || [...this.#visitors].some((other) => isOther(other.pass));
  }

  roomFor({ as }: Pass): Room {
    return as === 'watcher' ? withoutLinks(this.#live.room) : this.#live.room;
  }

  add(visitor: Visitor): void {
    const { socket, pass } = visitor;
    this.#visitors.add(visitor);
    socket.join(this.#all);
    if (pass.as === 'watcher') this.#crowd.add(socket);
    else socket.join(this.#inside);
    if (pass.as !== 'member') this.murmur.recount();
  }

  delete(visitor: Visitor): void {
    const { socket, pass } = visitor;
    this.#visitors.delete(visitor);
    socket.leave(this.#all);
    socket.leave(this.#inside);
    this.#crowd.delete(socket);
    if (pass.as !== 'member') this.murmur.recount();
  }

  committed(commits: readonly Commit[]): void {
    // Before sending, so that somebody who has just been removed never sees the link that was renewed against them.
    if (
      commits.some(({ events }) =>
        events.some(({ type }) => type === 'removed' || type === 'changed' || type === 'linked'),
      )
    ) {
      this.#dismissLapsed();
    }
    const { room } = this.#live;
    this.#io.to(this.#inside).emit(
      'commits',
      commits.map((commit) => makeWireCommit(room, commit)),
    );
    if (this.#crowd.size > 0) this.#crowd.send(commits.map((commit) => makeWireCommit(room, forWatchers(commit))));
  }

  replaced(): void {
    this.#dismissLapsed();
    for (const { socket, pass } of this.#visitors) socket.emit('snapshot', this.roomFor(pass));
  }

  troubled(code: RefusalCode | null): void {
    this.#io.to(this.#all).emit('trouble', code);
  }

  signalled(text: string): void {
    this.murmur.hear(text);
  }

  #dismissLapsed(): void {
    for (const { pass, dismiss } of this.#visitors) {
      const code = lapse(this.#live.room, pass);
      if (code) dismiss(code);
    }
  }
}
