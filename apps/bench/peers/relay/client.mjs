import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

function connect(url, room, seen) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, auth: { room } });
  socket.on('move', ({ seat, moves }) => seen(seat, moves));
  return new Promise((resolve) => socket.once('connect', () => resolve(socket)));
}

export async function openTable(urls, seenBy) {
  const id = randomUUID();
  const sockets = await Promise.all([0, 1, 2, 3].map((seat) => connect(urls[0], id, seenBy(seat))));
  return {
    id,
    move: (seat, move, moves) => sockets[seat].emit('move', { ...move, seat, moves: moves + 1 }),
  };
}
