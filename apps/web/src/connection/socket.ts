import type { ClientMessages, ServerMessages } from '@flipnight/protocol/messages';
import { io, type Socket } from 'socket.io-client';

export const socket: Socket<ServerMessages, ClientMessages> = io({
  autoConnect: false,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: 4000,
  // Longer than the gap between heartbeats. Without it, polls on a dead link would use up the browser's connections.
  requestTimeout: 9000,
  reconnectionDelay: 250,
  reconnectionDelayMax: 1200,
});

socket.on('probe', (answer) => answer());

// Socket.IO would send these on reconnecting, into a game that has moved on.
socket.on('disconnect', () => {
  socket.sendBuffer = [];
});

/** After about this many failures in a row, Chrome holds each new WebSocket back for up to 5 s. Polling is not held. */
const FAILURES_BEFORE_POLLING = 8;
let failures = 0;
let pollsFirst = false;

function tryFirst(polling: boolean): void {
  pollsFirst = polling;
  socket.io.opts.transports = polling ? ['polling', 'websocket'] : ['websocket', 'polling'];
}

/** Engine.IO leaves an abandoned handshake hanging, and a browser queues every later WebSocket behind it. */
const dropHandshake = (): unknown => socket.io.engine?.transport?.close();

socket.on('connect_error', (error) => {
  dropHandshake();
  // Some networks swallow a WebSocket instead of refusing it, which `tryAllTransports` never hears of.
  if (error.message === 'timeout') tryFirst(!pollsFirst);
  else if (++failures >= FAILURES_BEFORE_POLLING) tryFirst(true);
});

socket.on('connect', () => {
  failures = 0;
  tryFirst(false);
});

export function reconnectNow(): void {
  socket.disconnect();
  dropHandshake();
  socket.connect();
}
