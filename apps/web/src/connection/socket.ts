import type { ClientMessages, ServerMessages } from '@flipnight/protocol/messages';
import { io, type Socket } from 'socket.io-client';

export const socket: Socket<ServerMessages, ClientMessages> = io({
  autoConnect: false,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: 4000,
  reconnectionDelay: 250,
  reconnectionDelayMax: 1200,
});

socket.on('probe', (answer) => answer());

// Socket.IO would send these on reconnecting, into a game that has moved on.
socket.on('disconnect', () => {
  socket.sendBuffer = [];
});

// Some networks swallow a WebSocket instead of refusing it, which `tryAllTransports` never hears of.
socket.on('connect_error', (error) => {
  const { opts } = socket.io;
  if (error.message === 'timeout')
    opts.transports = opts.transports?.[0] === 'polling' ? ['websocket', 'polling'] : ['polling', 'websocket'];
});

export function reconnectNow(): void {
  socket.disconnect().connect();
}
