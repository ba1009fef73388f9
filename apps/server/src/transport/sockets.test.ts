import { startServer } from '@flipnight/harness/processes';
import { expect, test } from 'vitest';
import { connect, next } from '../testing/party.ts';

const heartbeatOf = ({ socket }) => socket.io.engine._pingInterval;

test('a watcher has slower heartbeats, until it takes a seat', async () => {
  const server = await startServer();
  const host = await connect(server).host({ game: 'flip7' });
  await host.send({ type: 'night', night: 'stream' });
  const [watcher, guest] = [connect(server, { isWatching: true }), connect(server)];
  const [{ device }] = await Promise.all([watcher.watch(host.room.links.watch), guest.join(host.code, 'Guest')]);
  expect([host, watcher, guest].map(heartbeatOf)).toEqual([6000, 25_000, 6000]);

  await watcher.send({ type: 'queue', name: 'Wes' });
  await host.send({ type: 'letIn', person: device, agreed: true });
  watcher.shipped.takeSeat();
  await next(watcher, 'connect');
  await watcher.until(() => watcher.you === device);
  expect(heartbeatOf(watcher)).toBe(6000);
});
