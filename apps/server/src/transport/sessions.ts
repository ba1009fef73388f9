import type { IncomingMessage } from 'node:http';
import type { Site } from '@flipnight/protocol/messages';
import type { Admission } from '@flipnight/room/hosting/admission';
import { HostSession, type Peer } from '@flipnight/room/hosting/session';
import type { Settings } from '../settings.ts';
import { clientAddress, siteAt } from './addresses.ts';
import { sendMessage } from './frames.ts';
import type { Pacer } from './pacer.ts';
import { Probes } from './probes.ts';
import { rateLimit } from './rate-limit.ts';
import { type ClientSocket, dropIfNotReading, type Sockets } from './sockets.ts';

interface SessionOptions {
  readonly admission: Admission;
  readonly settings: Settings;
  readonly site: Site;
  /** For watchers, and for whoever asks for a room again and again. */
  readonly pacer: Pacer;
  readonly hopsTrusted: (request: IncomingMessage) => number;
  readonly meter: Peer['meter'];
}

/** Long enough for anybody who has come to play to have entered. */
const NEWCOMER_MS = 3000;

export const siteFor = ({ handshake }: ClientSocket, site: Site): Site => siteAt(handshake.headers.host, site);

/** Closing the transport, and not the session, lets any client come back by itself. */
function closeIdle(socket: ClientSocket): void {
  socket.emit('idle');
  socket.conn.close();
}

/** Joins each socket to the host of rooms. */
export function serveSessions(
  io: Sockets,
  { admission, settings, site, pacer, hopsTrusted, meter }: SessionOptions,
): void {
  /** Those that have yet to enter a room, the oldest first. On a full server they give way to a newcomer. */
  const outside = new Map<ClientSocket, number>();
  const probes = new Probes();

  io.use((socket, admit) => {
    if (io.sockets.sockets.size < settings.maxSockets) return admit();
    const [oldest, since = 0] = outside.entries().next().value ?? [];
    if (oldest && performance.now() - since > NEWCOMER_MS) {
      outside.delete(oldest);
      closeIdle(oldest);
      return admit();
    }
    admit(new Error('serverFull'));
    setImmediate(() => socket.conn.close());
  });

  io.on('connection', (socket) => {
    const session = new HostSession(
      admission,
      { send: (message) => sendMessage(socket, message), close: () => closeIdle(socket) },
      {
        meter,
        address: clientAddress(socket.request, hopsTrusted(socket.request)),
        isCompact: Boolean(socket.handshake.query.compact),
        allows: rateLimit(settings.commandsPerSecond),
        waitTurn: () => pacer.waitTurn().then(() => dropIfNotReading(socket)),
        probeLink: () => probes.add(socket),
        site: () => siteFor(socket, site),
        entered: () => outside.delete(socket),
      },
    );
    outside.set(socket, performance.now());
    socket.onAny((name: unknown, ...given: unknown[]) => {
      const last = given.at(-1);
      dropIfNotReading(socket);
      session.receive(name, given[0], typeof last === 'function' ? (last as (reply: object) => void) : undefined);
    });
    socket.on('disconnect', () => {
      outside.delete(socket);
      session.end();
    });
  });
}
