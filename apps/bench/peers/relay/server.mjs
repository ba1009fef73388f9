import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http).on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on('move', (move) => io.to(room).emit('move', move));
});
http.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('peer ready'));
