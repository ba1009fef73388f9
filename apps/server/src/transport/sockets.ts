import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { LIMITS } from '@flipnight/protocol/limits';
import type { ClientMessages, ServerMessages } from '@flipnight/protocol/messages';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import type { Settings } from '../settings.ts';
import { isOwnPage } from './addresses.ts';
import type { Pacer } from './pacer.ts';

export type Sockets = Server<ClientMessages, ServerMessages>;
export type ClientSocket = Socket<ClientMessages, ServerMessages>;

/** Either end gives up on a silent link after the two together, if `probes.ts` has not. Many proxies close one that idles for 30 s. */
const PING_INTERVAL_MS = 25_000;
const PING_TIMEOUT_MS = 4000;
/** A client with this much waiting, beyond what the system buffers, has stopped reading. */
const BACKLOG_BYTES = 1_000_000;
const BACKLOG_CHECK_MS = 2000;
const HANDSHAKE_MS = 10_000;
/** A browser cannot read why a WebSocket was refused. So these many more get just far enough to be told that the server is full. */
const SPARE_SOCKETS = 100;

/** Where unsent packets wait: in Engine.IO's queue, and then in the WebSocket's, if there is one. */
interface Queues {
  readonly writeBuffer: readonly { readonly data?: { readonly length: number } }[];
  readonly transport: { readonly socket?: { readonly bufferedAmount: number; terminate(): void } };
}

export function dropIfNotReading({ conn }: ClientSocket): void {
  const { writeBuffer, transport } = conn as unknown as Queues;
  let bytes = transport.socket?.bufferedAmount ?? 0;
  for (const { data } of writeBuffer) bytes += data?.length ?? 0;
  if (bytes <= BACKLOG_BYTES) return;
  transport.socket?.terminate();
  conn.close(true);
}

const isWatching = ({ url = '' }: IncomingMessage): boolean => /[?&]watching=/.test(url);

/** Anybody can make origins up, so only this many are remembered, and logged. */
const ORIGINS_LOGGED = 100;

export function makeSockets(http: HttpServer, settings: Settings, pacer: Pacer, log: Logger): Sockets {
  const refusedOrigins = new Set<string>();
  function noteRefusal({ headers }: IncomingMessage): void {
    const origin = headers.origin?.slice(0, 300);
    if (!origin || refusedOrigins.has(origin) || refusedOrigins.size >= ORIGINS_LOGGED) return;
    refusedOrigins.add(origin);
    log.warn(
      { origin, host: headers.host?.slice(0, 300), admitWith: `--public-url ${origin}` },
      'refused a socket from a page of another origin',
    );
  }
  const io: Sockets = new Server(http, {
    serveClient: false,
    connectTimeout: HANDSHAKE_MS,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    maxHttpBufferSize: LIMITS.messageBytes,
    async allowRequest(request, answer) {
      if (isWatching(request)) await pacer.waitTurn();
      if (!isOwnPage(request, settings)) {
        noteRefusal(request);
        answer('Pages of other sites may not connect', false);
      } else if (io.engine.clientsCount >= settings.maxSockets + SPARE_SOCKETS) answer('The server is full', false);
      else answer(null, true);
    },
  });
  // Every socket is one of these too, and so is each file that a page fetches.
  http.maxConnections = settings.maxSockets * 2 + 1000;
  const check = setInterval(() => io.sockets.sockets.forEach(dropIfNotReading), BACKLOG_CHECK_MS).unref();
  http.on('close', () => clearInterval(check));
  return io;
}
