import { SERVER, startServer } from '@flipnight/harness/processes';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { connect, next, outcome, pair } from '../testing/party.ts';

test('under a small heap, connections that never enter are turned away before they can crash the server', async () => {
  const server = await startServer({ program: [process.execPath, '--max-old-space-size=60', SERVER] });
  const [host] = await pair(server);
  const idlers = [];
  for (const _ of range(10))
    await Promise.all(
      range(50).map(() => {
        idlers.push(connect(server, { reconnection: false }));
        return Promise.race([next(idlers.at(-1), 'connect'), next(idlers.at(-1), 'connect_error')]);
      }),
    );
  await expect.poll(() => idlers.filter(({ socket }) => socket.connected).length, { timeout: 5000 }).toBeLessThan(400);
  const page = await fetch(`${server.url}/healthz`);
  expect([page.status, outcome(await host.send({ type: 'addBot' }))]).toEqual([200, 'ok']);
});

test('a full server says so, and its guest gets in when there is room', async () => {
  const server = await startServer({ flags: ['--max-sockets', '2'] });
  const [host, guest] = await pair(server);
  const late = connect(server, { autoConnect: false });
  const visit = late.shipped.visit({ as: 'member', link: host.code }, { name: 'Late' });
  await expect.poll(() => late.shipped.store.getState().trouble).toBe('serverFull');
  guest.close();
  expect(await visit).toMatchObject({ trouble: null, room: { people: { length: 3 } } });
});

test('somebody who is slow over their name gives way to a newcomer, and notices nothing', async () => {
  const server = await startServer({ flags: ['--max-sockets', '2'] });
  const host = await connect(server).host({ game: 'flip7' });
  const slow = connect(server);
  await slow.enter(host.code);
  const seen = [];
  slow.shipped.store.subscribe(({ online, trouble }) => seen.push(online && !trouble));
  const closed = next(slow, 'disconnect');
  const newcomer = connect(server);
  await Promise.all([closed, next(newcomer, 'connect')]);
  newcomer.close();
  await expect.poll(async () => outcome(await host.send({ type: 'addBot' }))).toBe('ok');
  slow.shipped.join({ name: 'Slow' });
  await slow.until(() => slow.you);
  expect(seen).not.toContain(false);
});
