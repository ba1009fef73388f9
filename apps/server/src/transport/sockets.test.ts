import { flip7Position } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import { beforeAll, expect, test } from 'vitest';
import { connect, next, pair } from '../testing/party.ts';

let server = null;
beforeAll(async () => {
  server = await startServer();
});

test('a watcher takes a seat on the connection that it has', async () => {
  const host = await connect(server).host({ game: 'flip7' });
  await host.send({ type: 'night', night: 'stream' });
  const watcher = connect(server, { isWatching: true });
  const { device } = await watcher.watch(host.room.links.watch);
  const { id } = watcher.socket;
  await watcher.send({ type: 'queue', name: 'Wes' });
  await host.send({ type: 'letIn', person: device, agreed: true });
  watcher.shipped.takeSeat();
  await watcher.until(() => watcher.you === device);
  expect(watcher.socket.id).toBe(id);
});

test.concurrent('of two dead links, the one that the table waits for is the first to be found', async () => {
  const wire = await Wire.to(server.port);
  const [onTurn] = await pair(wire, 'flip7', { turnSeconds: 0 });
  const witness = await connect(server).join(onTurn.code, 'Witness');
  await onTurn.until((_, { people }) => people.length === 3);
  await stage(server.data, onTurn, flip7Position({ hands: [['5']], next: ['7'] }));
  wire.die();
  const away = ({ people }) => people.filter(({ nodes }) => nodes.length === 0).map(({ id }) => id);
  await witness.until((_, room) => away(room).length);
  expect(away(witness.room)).toEqual([onTurn.you]);
});

test.concurrent('a client that acts on a dead link makes a new one, without waiting for a heartbeat', async () => {
  const wire = await Wire.to(server.port);
  const host = await connect(wire).host({ game: 'flip7' });
  await host.send({ type: 'addBot' });
  wire.die();
  wire.revive();
  const [reason] = await Promise.all([next(host, 'disconnect'), host.shipped.send({ type: 'start' })]);
  expect(reason).toBe('io client disconnect');
  await next(host, 'connect');
});
