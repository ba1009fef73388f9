import type { Command } from '@flipnight/protocol/commands';
import type { Outcome, RefusalCode, Refused, Site, Welcome } from '@flipnight/protocol/messages';
import { decide, type RoomCommand } from '@flipnight/room/decide';
import type { LiveRoom } from '@flipnight/room/live-room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { reserveLinks } from '../rooms/ids.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { isLoopback } from './addresses.ts';
import type { Admitted } from './admission.ts';
import { lapse } from './pass.ts';
import type { RoomSockets, Visitor } from './room-sockets.ts';
import { measureRoundTrips } from './round-trips.ts';
import type { Connection } from './sockets.ts';

/** One connection's place in a room, if it has one, and what it may do there. */
export class Visit {
  readonly #socket: Connection;
  readonly #rooms: Rooms<RoomSockets>;
  readonly #site: Site;
  #inside: { readonly live: LiveRoom<RoomSockets>; readonly visitor: Visitor } | null = null;
  #whyOutside: RefusalCode = 'notInRoom';
  #roundTrip: (() => number) | undefined;

  constructor(socket: Connection, rooms: Rooms<RoomSockets>, site: Site) {
    this.#socket = socket;
    this.#rooms = rooms;
    this.#site = site;
  }

  get isOn(): boolean {
    return this.#inside !== null;
  }

  async begin(decided: Promise<Admitted | Refused>): Promise<Welcome | Refused> {
    const admitted = await decided;
    if (isRefusal(admitted)) return admitted;
    const { live, pass } = admitted;
    const socket = this.#socket;
    const lapsed = socket.connected ? lapse(live.room, pass) : 'notInRoom';
    if (lapsed) return refuse(lapsed);

    this.end();
    const isMember = pass.as === 'member';
    if (isMember) this.#roundTrip ??= measureRoundTrips(socket);
    const dismiss = (code: RefusalCode): void => {
      this.end();
      this.#whyOutside = code;
      socket.emit('dismissed', code);
    };
    const visitor: Visitor = { socket, pass, roundTrip: this.#roundTrip ?? (() => 0), activeAt: 0, dismiss };
    this.#inside = { live, visitor };
    live.connections.add(visitor);
    await live.sync();
    if (!this.#inside) return refuse(this.#whyOutside);
    return {
      room: live.connections.roomFor(pass),
      you: isMember ? pass.person : null,
      key: isMember ? pass.key : null,
      device: pass.device,
      now: this.#rooms.store.now(),
      trouble: live.trouble,
      audience: live.connections.counter.total,
      site: isLoopback(socket.handshake.headers.host ?? '') ? this.#site : { ...this.#site, networkHost: null },
    };
  }

  end(): void {
    const inside = this.#inside;
    this.#inside = null;
    inside?.live.connections.delete(inside.visitor);
    if (inside?.visitor.pass.as === 'member') void inside.live.sync();
  }

  command(command: Command, answer: (outcome: Outcome, announced?: boolean) => void): void {
    if (!this.#inside) {
      answer(refuse(this.#whyOutside));
      return;
    }
    const { live, visitor } = this.#inside;
    const { as, person } = visitor.pass;
    const submit = (decided: RoomCommand): void =>
      live.submit((room, context) => decide(room, person, decided, context), answer, person, command.id);
    visitor.activeAt = performance.now();

    if (command.type === 'react') {
      const { options, seq } = live.room;
      if (options.reactions) live.connections.reactions.add(command.reaction, as === 'member' ? person : null);
      answer(options.reactions ? { seq } : refuse('switchedOff'));
    } else if (as !== 'member') answer(refuse('watching'));
    else if (command.type === 'leave' && !command.everywhere && live.connections.isSeatElsewhere(visitor)) {
      visitor.dismiss('left');
      answer({ seq: live.room.seq });
    } else if (command.type !== 'renewLinks') submit(command);
    else if (person !== live.room.host) answer(refuse('notHost'));
    else {
      reserveLinks(this.#rooms.store, live.id).then(
        (links) => submit({ ...command, links }),
        (error) => answer(this.#rooms.explain(error)),
      );
    }
  }
}
