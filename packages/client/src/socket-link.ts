import { hashOf } from '@flipnight/protocol/hash';
import type { ClientMessages, ServerMessages } from '@flipnight/protocol/messages';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Link, LinkListener } from './link.ts';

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

/** What a connection says if it will only watch, for which it gets slower heartbeats. */
export const WATCHING = { ...COMPACT, watching: 1 };
/** Without a limit, polls on a dead link would use up the browser's connections. Each is longer than the gap between heartbeats. */
const [POLL_MS, WATCHER_POLL_MS] = [9000, 28_000];

/** A link to a server. Unless `transports` is given, it finds whichever of WebSockets and polling gets through. */
export function socketLink(url: string, options: Partial<ManagerOptions> = {}): SocketLink {
  const socket: SocketLink['socket'] = io(url, {
    autoConnect: false,
    forceNew: true,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 4000,
    requestTimeout: options.query === WATCHING ? WATCHER_POLL_MS : POLL_MS,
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

  for (const name of MESSAGES) socket.on(name, (content: unknown) => listener?.[name](content as never));
  socket.on('probe', (answer) => answer());
  socket.on('connect', () => {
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
      // A watcher who takes a seat needs a player's heartbeats, and so a new connection.
      if (name === 'enter' && socket.io.opts.query === WATCHING) {
        Object.assign(socket.io.opts, { query: COMPACT, requestTimeout: POLL_MS });
        socket.io.engine.close();
        return null;
      }
      if (isAsleep) socket.connect();
      const wasConnected = socket.connected;
      return socket
        .timeout(timeoutMs)
        .emitWithAck(name as never, ...((request ? [request] : []) as never))
        .catch(() => (wasConnected && isAsleep ? link.ask(name, request, timeoutMs) : null));
    },
    sendCompact: options.query?.compact ? (move) => void socket.emit('m', move) : undefined,
    send: (command, answer) =>
      void (answer ? socket.emit('command', command, answer) : socket.emit('command', command)),
  };
  return link;
}
