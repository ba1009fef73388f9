// `frames.ts` and `sockets.ts` lean on parts of Socket.IO that are no promise of its. These fail when an upgrade moves one.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '@flipnight/rules/lists';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, next } from '../testing/party.ts';
import { sendMessage } from './frames.ts';
import { Pacer } from './pacer.ts';
import { makeSockets } from './sockets.ts';

async function serve() {
  const http = createServer();
  const io = makeSockets(http, { maxSockets: 100, trustProxy: 0 }, new Pacer(), pino({ level: 'silent' }));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => io.close());
  return { io, url: `http://127.0.0.1:${http.address().port}` };
}

async function joined(server, options) {
  const client = connect(server, { reconnection: false, ...options });
  const [[socket]] = await Promise.all([once(server.io, 'connection'), next(client, 'connect')]);
  return { client, socket };
}

test.each([10, 1000, 70_000])(
  'a shared frame of %i bytes is just what Socket.IO would write, and goes round it',
  async (size) => {
    const { client, socket } = await joined(await serve());
    const written = [];
    client.socket.io.engine.transport.ws._socket.on('data', (bytes) => written.push(bytes));
    const sent = async (send) => {
      await Promise.all([next(client, 'trouble'), send()]);
      return Buffer.concat(written.splice(0));
    };
    const text = 'é'.repeat(size / 2);
    const usual = await sent(() => socket.emit('trouble', text));
    const write = vi.spyOn(socket.conn, 'write');
    expect((await sent(() => sendMessage(socket, { name: 'trouble', content: text }))).equals(usual)).toBe(true);
    expect(write).not.toHaveBeenCalled();
  },
);

test.each(['websocket', 'polling'])(
  'over %s, shared frames keep their place among other packets',
  async (transport) => {
    const { client, socket } = await joined(await serve(), { transports: [transport] });
    const heard = [];
    client.socket.on('trouble', (code) => heard.push(code));
    for (const code of range(9))
      code % 3 === 2 ? sendMessage(socket, { name: 'trouble', content: code }) : socket.emit('trouble', code);
    await expect.poll(() => heard).toEqual(range(9));
  },
);

test('each connection keeps the heartbeat that it opened with, however they are interleaved', async () => {
  const server = await serve();
  const kinds = range(20).map((index) => index % 3 === 0);
  const clients = kinds.map((isWatching) => connect(server, { isWatching, reconnection: false }));
  await Promise.all(clients.map((client) => next(client, 'connect')));
  const intervals = kinds.map((isWatching) => (isWatching ? 25_000 : 6000));
  expect(clients.map(({ socket }) => socket.io.engine._pingInterval)).toEqual(intervals);
  const timers = clients.map(
    ({ socket }) => server.io.engine.clients[socket.io.engine.id].pingIntervalTimer._idleTimeout,
  );
  expect(timers).toEqual(intervals);
});
