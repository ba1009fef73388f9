import { hashOf } from '@flipnight/protocol/hash';
import type { ClientMessages, ServerMessages } from '@flipnight/protocol/messages';
import { systemTimers } from '@flipnight/protocol/timers';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Link, LinkListener } from './link.ts';
import { watchdog } from './watchdog.ts';

/** After about this many failures in a row, Chrome holds each new WebSocket back for up to 5 s. Polling is not held. */
const FAILURES_BEFORE_POLLING = 8;
/** A server that is full is asked again after this long. */
const FULL_RETRY_MS = 3000;
const MESSAGES = [
  'commits',
  'c',
  'answer',
  'snapshot',
  'audience',
  'cheers',
  'tally',
  'site',
  'trouble',
  'dismissed',
] as const;

export interface SocketLink extends Link {
  readonly socket: Socket<ServerMessages, ClientMessages>;
}

/** What a connection tells a balancer, so that a room can be kept on one node. It is too coarse to give the code away. */
export const roomHint = (code: string): { readonly room: number } => ({ room: hashOf(code) % 4096 });

/** What a connection says to get a race's moves in the compact form, and a big race's in batches. */
export const COMPACT = { compact: 1 };

/** What a connection says if it has come to watch, so that players are let in first. */
export const WATCHING = { ...COMPACT, watching: 1 };
/** Without a limit, polls on a dead link would use up the browser's connections. It is longer than the gap between heartbeats. */
const POLL_MS = 28_000;

/** A link to a server. Unless `transports` is given, it finds whichever of WebSockets and polling gets through. */
export function socketLink(url: string, options: Partial<ManagerOptions> = {}): SocketLink {
  const socket: SocketLink['socket'] = io(url, {
    autoConnect: false,
    forceNew: true,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 4000,
    requestTimeout: POLL_MS,
    reconnectionDelay: 250,
    reconnectionDelayMax: 1200,
    ...options,
  });
  let listener: LinkListener | null = null;
  let failures = 0;
  let pollsFirst = false;
  /** The server has closed a connection that was in no room. It is made again when it is next needed, and nobody is told. */
  let isAsleep = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function tryFirst(polling: boolean): void {
    pollsFirst = polling;
    if (!options.transports) socket.io.opts.transports = polling ? ['polling', 'websocket'] : ['websocket', 'polling'];
  }

  /** Engine.IO leaves an abandoned handshake hanging, and a browser queues every later WebSocket behind it. */
  const dropHandshake = (): unknown => socket.io.engine?.transport?.close();

  const dog = watchdog(
    systemTimers,
    () => socket.emit('clock', () => {}),
    () => {
      socket.disconnect();
      dropHandshake();
      socket.connect();
    },
  );

  for (const name of MESSAGES) socket.on(name, (content: unknown) => listener?.[name](content as never));
  for (const event of ['packet', 'ping'] as const) socket.io.on(event, () => socket.connected && dog.heard());
  socket.on('connect', () => {
    dog.heard();
    failures = 0;
    tryFirst(false);
    if (!isAsleep) listener?.up();
    isAsleep = false;
  });
  socket.on('idle', () => {
    isAsleep = true;
    socket.disconnect();
  });
  socket.on('connect_error', (error) => {
    dropHandshake();
    isAsleep = false;
    if (error.message === 'serverFull') {
      socket.disconnect();
      retry = setTimeout(() => socket.connect(), FULL_RETRY_MS);
      return listener?.down(error.message);
    }
    // Some networks swallow a WebSocket instead of refusing it, which `tryAllTransports` never hears of.
    if (error.message === 'timeout') tryFirst(!pollsFirst);
    else if (++failures >= FAILURES_BEFORE_POLLING) tryFirst(true);
    listener?.down();
  });
  socket.on('disconnect', () => {
    dog.rest();
    // Socket.IO would send these on reconnecting, into a game that has moved on.
    socket.sendBuffer = [];
    if (!isAsleep) listener?.down();
  });

  const link: SocketLink = {
    is: 'socket',
    socket,
    get isUp() {
      return socket.connected || isAsleep;
    },
    open(opener) {
      listener = opener;
      socket.connect();
    },
    close() {
      listener = null;
      isAsleep = false;
      clearTimeout(retry);
      socket.disconnect();
      dropHandshake();
    },
    async ask(name, request, timeoutMs) {
      dog.sent();
      if (isAsleep) socket.connect();
      const wasConnected = socket.connected;
      return socket
        .timeout(timeoutMs)
        .emitWithAck(name as never, ...((request ? [request] : []) as never))
        .catch(() => (wasConnected && isAsleep ? link.ask(name, request, timeoutMs) : null));
    },
    sendCompact: options.query?.compact
      ? (move) => {
          dog.sent();
          socket.emit('m', move);
        }
      : undefined,
    send(command, answer) {
      dog.sent();
      if (answer) socket.emit('command', command, answer);
      else socket.emit('command', command);
    },
    setAlert: dog.setAlert,
  };
  return link;
}
