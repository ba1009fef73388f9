import { type Command, commandSchema, enterSchema, hostSchema, parse, watchSchema } from '@flipnight/protocol/commands';
import type { Outcome, RefusalCode, Refused, Site, Welcome } from '@flipnight/protocol/messages';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { ZodType } from 'zod';
import { decide, type RoomCommand } from '../rooms/decide.ts';
import { reserveLinks } from '../rooms/ids.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { clientAddress, isLoopback } from './addresses.ts';
import { type Admission, type Door, lapse } from './door.ts';
import type { RoomGallery, Visitor } from './room-gallery.ts';
import { measureRoundTrips } from './round-trips.ts';
import { type Connection, dropIfNotReading } from './sockets.ts';

/** A connection may save up this many seconds of its allowance, for moves that a stalled link delivers together. */
const BURST_SECONDS = 2;
/** What a message costs of that allowance, where it is more than one. */
const COSTS = new Map<unknown, number>(Object.entries({ chat: 8, react: 4, renewLinks: 8, strike: 4, strikeName: 4 }));
const REQUEST_COST = 4;

export interface Meter {
  command(type: Command['type']): void;
  refusal(code: RefusalCode): void;
}

export interface Services {
  readonly door: Door;
  readonly rooms: Rooms<RoomGallery>;
  readonly settings: Settings;
  readonly site: Site;
  readonly meter: Meter | undefined;
}

type Callback = (reply: object) => void;

export function startSession(socket: Connection, services: Services): void {
  const session = new Session(socket, services);
  socket.onAny((name: unknown, ...args: unknown[]) => session.receive(name, args));
  socket.on('disconnect', () => session.leave());
}

/** One connection: it checks each message, passes it on, and sees that it is answered. */
class Session {
  readonly #socket: Connection;
  readonly #services: Services;
  readonly #address: string;
  #visit: { readonly live: LiveRoom<RoomGallery>; readonly visitor: Visitor } | null = null;
  #outside: RefusalCode = 'notInRoom';
  #roundTrip: (() => number) | undefined;
  /** The time up to which its allowance is used. */
  #usedUntil = 0;
  #requests: Promise<void> = Promise.resolve();

  constructor(socket: Connection, services: Services) {
    this.#socket = socket;
    this.#services = services;
    this.#address = clientAddress(socket.request, services.settings.trustProxy);
  }

  receive(name: unknown, args: readonly unknown[]): void {
    const { door, rooms } = this.#services;
    const last = args.at(-1);
    const callback = typeof last === 'function' ? (last as Callback) : undefined;
    const [input] = args;
    dropIfNotReading(this.#socket);
    if (name === 'command') this.#command(input, callback);
    else if (name === 'clock')
      this.#reply(this.#afford(1) ? { now: rooms.around.store.now() } : refuse('tooFast'), callback);
    else if (name === 'host')
      this.#request(hostSchema, input, callback, (request) => door.host(request, this.#address));
    else if (name === 'enter')
      this.#request(enterSchema, input, callback, (request) => this.#admit(door.enter(request, this.#address)));
    else if (name === 'watch')
      this.#request(watchSchema, input, callback, (request) => this.#admit(door.watch(request, this.#address)));
    else this.#reply(refuse('unknownMessage'), callback);
  }

  leave(): void {
    const visit = this.#visit;
    this.#visit = null;
    visit?.live.gallery.delete(visit.visitor);
    if (visit?.visitor.pass.as === 'member') void visit.live.sync();
  }

  /** A message is let through while any allowance is left, even if it then overdraws it. */
  #afford(cost: number): boolean {
    const now = performance.now();
    if (this.#usedUntil > now + BURST_SECONDS * 1000) return false;
    this.#usedUntil = Math.max(this.#usedUntil, now) + (cost * 1000) / this.#services.settings.commandsPerSecond;
    return true;
  }

  #reply(reply: object, callback: Callback | undefined): void {
    if (isRefusal(reply)) this.#services.meter?.refusal((reply as Refused).refused);
    if (callback) callback(reply);
    else this.#socket.emit('answer', { id: null, ...(reply as Outcome) });
  }

  /** Requests are handled one at a time, so that a connection is never half way into two rooms. */
  #request<Request>(
    schema: ZodType<Request>,
    input: unknown,
    callback: Callback | undefined,
    handle: (request: Request) => Promise<object>,
  ): void {
    const parsed = this.#afford(REQUEST_COST) ? parse(schema, input) : refuse('tooFast');
    if (isRefusal(parsed)) {
      this.#reply(parsed, callback);
      return;
    }
    this.#requests = this.#requests
      .then(() => handle(parsed.value))
      .catch((error) => this.#services.rooms.explain(error))
      .then((reply) => this.#reply(reply, callback));
  }

  async #admit(knock: Promise<Admission | Refused>): Promise<Welcome | Refused> {
    const admission = await knock;
    if (isRefusal(admission)) return admission;
    const { live, pass } = admission;
    const { site, rooms } = this.#services;
    const socket = this.#socket;
    const lapsed = socket.connected ? lapse(live.room, pass) : 'notInRoom';
    if (lapsed) return refuse(lapsed);

    this.leave();
    const isMember = pass.as === 'member';
    if (isMember) this.#roundTrip ??= measureRoundTrips(socket);
    const dismiss = (code: RefusalCode): void => {
      this.leave();
      this.#outside = code;
      socket.emit('dismissed', code);
    };
    const visitor: Visitor = { socket, pass, roundTrip: this.#roundTrip ?? (() => 0), activeAt: 0, dismiss };
    this.#visit = { live, visitor };
    live.gallery.add(visitor);
    await live.sync();
    if (!this.#visit) return refuse(this.#outside);
    return {
      room: live.gallery.roomFor(pass),
      you: isMember ? pass.person : null,
      key: isMember ? pass.key : null,
      device: pass.device,
      now: rooms.around.store.now(),
      trouble: live.trouble,
      audience: live.gallery.murmur.audience,
      site: isLoopback(socket.handshake.headers.host ?? '') ? site : { ...site, networkHost: null },
    };
  }

  #command(input: unknown, callback: Callback | undefined): void {
    const sent = input as { id?: unknown; type?: unknown } | null | undefined;
    const id = typeof sent?.id === 'string' && sent.id.length <= 64 ? sent.id : null;
    const answer = (outcome: Outcome, announced = false): void => {
      // The commit that has just gone out says all that an answer would, unless its sender left by it.
      if (callback || !announced || !this.#visit) this.#reply({ id, ...outcome }, callback);
    };
    const parsed = this.#afford(COSTS.get(sent?.type) ?? 1) ? parse(commandSchema, input) : refuse('tooFast');
    if (isRefusal(parsed)) answer(parsed);
    else this.#dispatch(parsed.value, answer);
  }

  #dispatch(command: Command, answer: (outcome: Outcome, announced?: boolean) => void): void {
    const { rooms, meter } = this.#services;
    meter?.command(command.type);
    if (!this.#visit) {
      answer(refuse(this.#outside));
      return;
    }
    const { live, visitor } = this.#visit;
    const { as, person } = visitor.pass;
    const submit = (decided: RoomCommand): void =>
      live.submit((room, world) => decide(room, person, decided, world), answer, person, command.id);
    visitor.activeAt = performance.now();

    if (command.type === 'react') {
      const { options, seq } = live.room;
      if (options.reactions) live.gallery.murmur.react(command.reaction, as === 'member' ? person : null);
      answer(options.reactions ? { seq } : refuse('switchedOff'));
    } else if (as !== 'member') answer(refuse('watching'));
    else if (command.type === 'leave' && !command.everywhere && live.gallery.isSeatElsewhere(visitor)) {
      visitor.dismiss('left');
      answer({ seq: live.room.seq });
    } else if (command.type !== 'renewLinks') submit(command);
    else if (person !== live.room.host) answer(refuse('notHost'));
    else {
      reserveLinks(rooms.around.store, live.id).then(
        (links) => submit({ ...command, links }),
        (error) => answer(rooms.explain(error)),
      );
    }
  }
}
