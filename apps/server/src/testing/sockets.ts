import { once } from 'node:events';
import { createServer } from 'node:http';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { Pacer } from '../transport/pacer.ts';
import { makeSockets } from '../transport/sockets.ts';
import { connect, next } from './party.ts';

/** The server's sockets alone, in this process. */
export async function serveSockets() {
  const http = createServer();
  const io = makeSockets(http, { maxSockets: 100, trustProxy: 0 }, new Pacer(), pino({ level: 'silent' }));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => io.close());
  const { port } = http.address();
  return { io, port, url: `http://127.0.0.1:${port}` };
}

/** Both ends of a new connection, which goes by way of `through`. */
export async function joined(server, options, through = server) {
  const client = connect(through, { reconnection: false, ...options });
  const [[socket]] = await Promise.all([once(server.io, 'connection'), next(client, 'connect')]);
  return { client, socket };
}
