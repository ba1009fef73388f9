// Hosting in a process that has no others to reckon with: a page, a lesson or a test.

import { hashOf } from '@flipnight/protocol/hash';
import type { Connection, Session } from '@flipnight/protocol/messages';
import { isRefusal } from '@flipnight/rules/game';
import type { Digest } from '../access/seat-keys.ts';
import type { Decision, RoomContext } from '../core/decision.ts';
import { jumpCounter } from '../core/jumps.ts';
import type { Log } from '../core/log.ts';
import type { Retention } from '../core/services.ts';
import { openRun, type RunOpening } from '../run/opening.ts';
import { Admission } from './admission.ts';
import { createRoom, type LocalOpening, open } from './opening.ts';
import type { Platform, RoomStore } from './platform.ts';
import { Rooms } from './rooms.ts';
import { HostSession } from './session.ts';

const A_CENTURY_MS = 100 * 365 * 86_400_000;
/** Whoever keeps the log decides when a local room goes. */
export const LOCAL_RETENTION: Retention = { roomMs: A_CENTURY_MS, replayMs: A_CENTURY_MS };

export interface LocalOptions extends Pick<Platform, 'timers' | 'dice'> {
  readonly log: Log;
  readonly clock: () => number;
  /** A time that never jumps, if the clock can. */
  readonly steady?: () => number;
  /** Where each code and watch link leads. */
  readonly links?: Map<string, string>;
  /** Keeps the time of the last beat, so that a game's clock stops when its process did, and not at the last move. */
  readonly lastBeat?: { read(): number; write(at: number): void };
}

function localPlatform({
  log,
  clock,
  steady = clock,
  timers,
  dice,
  links = new Map(),
  lastBeat,
}: LocalOptions): Omit<Platform, 'digest'> {
  const endedAt = lastBeat?.read() ?? 0;
  const gone = new Set<string>();
  let [own, hasEntered] = ['', false];
  let hear: (room: string, text: string) => void;
  const store: RoomStore = {
    ...log,
    now: clock,
    trusted: clock,
    jumps: { total: jumpCounter(clock, steady), setForward: () => 0 },
    reserve: async (link, room) => !links.has(link) && Boolean(links.set(link, room)),
    resolve: async (link) => links.get(link) ?? null,
    async beat(node) {
      if (node !== own) gone.add(own);
      own = node;
      lastBeat?.write(clock());
    },
    // Whoever was there before is taken to have ended. Another tab that has not says so again, and is then left alone.
    async lost(nodes) {
      const lost = nodes.filter((node) => !hasEntered || gone.has(node));
      hasEntered ||= nodes.length > 0;
      return new Map(lost.map((node) => [node, endedAt]));
    },
    signal: (room, text) => hear(room, text),
    onSignal(listener) {
      hear = listener;
    },
  };
  return {
    store,
    timers,
    steady,
    dice,
    soon: (work) => timers.after(0, work),
    busy: () => 0,
    retention: LOCAL_RETENTION,
    logger: console,
  };
}

export interface LocalHost {
  readonly rooms: Rooms;
  connect(connection: Connection): Session;
}

/** It beats until its rooms are closed. */
export function localHost(options: LocalOptions, digest: Digest = (text) => hashOf(text).toString(16)): LocalHost {
  const rooms = new Rooms({ ...localPlatform(options), digest });
  const admission = new Admission(rooms);
  void rooms.start();
  return { rooms, connect: (connection) => new HostSession(admission, connection) };
}

/** Nobody else can reach the room, so any code and any secret would do. */
const ENTRY = { code: 'BCDFGH', secret: 'the-only-one-who-is-here' };
const HOST = 'you';

/** Connects to a room with one person in it, and any bots. With an `opening`, it is made if the log does not hold it yet. */
export function connectAlone(
  options: LocalOptions,
  id: string,
  opening: LocalOpening | RunOpening | undefined,
  connection: Connection,
): Session {
  const { rooms, connect } = localHost({ ...options, links: new Map([[ENTRY.code, id]]) }, () => HOST);
  const session = connect(connection);
  async function make(): Promise<object> {
    if (!opening || (await options.log.snapshot(id))) return {};
    const first = (context: RoomContext): Decision =>
      'deal' in opening ? openRun(id, HOST, opening) : open({ ...opening, id, host: HOST, links: null }, context);
    return createRoom(id, first, rooms.services);
  }
  return {
    receive(name, input, reply) {
      if (name !== 'enter') return session.receive(name, input, reply);
      void make()
        .catch((error) => rooms.explain(error))
        .then((outcome) => (isRefusal(outcome) ? reply?.(outcome) : session.receive(name, ENTRY, reply)));
    },
    end() {
      session.end();
      void rooms.close();
    },
  };
}
