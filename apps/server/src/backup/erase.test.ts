import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR } from '@flipnight/harness/clock';
import { zeroPage } from '@flipnight/harness/damage';
import { runCommand, startServer } from '@flipnight/harness/processes';
import { expect, test } from 'vitest';
import { connect, outcome } from '../testing/party.ts';
import { everythingIn, keptRoom, keptRoomsOnRedis } from '../testing/stores.ts';

const yesterday = () => new Date(Date.now() - 24 * HOUR).toISOString().slice(0, 10);

/** A room with a name, a line and a game to erase, another beside it, and one copy of both of each kind. */
async function withCopies(options) {
  const server = await startServer(options);
  const [host, other] = await Promise.all(['Nastyname', 'Olga'].map((name) => keptRoom(server, name)));
  await host.send({ type: 'chat', text: 'Nastyline' });
  await host.send({ type: 'chat', text: 'Fine line' });
  const copies = [`backups/flipnight-${yesterday()}.db`, 'set-aside-1.db', 'flipnight.damaged.db', 'set-aside-2.db'];
  const [backup, setAside, damaged, broken] = copies.map((name) => join(server.data, name));
  mkdirSync(join(server.data, 'backups'), { recursive: true });
  await runCommand('backup', backup, '--data', server.data);
  for (const copy of [setAside, damaged, broken]) copyFileSync(backup, copy);
  zeroPage(broken, 1);
  return { server, host, other, backup, setAside, unwritable: [damaged, broken] };
}

test('deleting a room reaches every copy, and leaves the other rooms in them', async () => {
  const { server, host, backup, setAside, unwritable } = await withCopies({ backsUp: true });
  const { code } = host;
  await host.send({ type: 'renewLinks' });
  await host.send({ type: 'deleteRoom' });
  await expect.poll(() => everythingIn(join(server.data, 'backups'))).not.toContain('Nasty');
  await expect
    .poll(() => everythingIn(server.data).match(new RegExp(`Nasty|${code}|${host.room.id}`))?.[0], { interval: 200 })
    .toBeUndefined();
  expect(unwritable.map(existsSync)).toEqual([false, false]);
  for (const copy of [backup, setAside])
    expect((await runCommand('check', copy)).output).toBe('Rooms that open: 1. Nothing is damaged.\n');
});

test('striking reaches every copy, its results and replays too, and leaves it at its own moment', async () => {
  const { server, host, backup, unwritable } = await withCopies({ backsUp: true });
  await host.send({ type: 'chat', text: 'Later' });
  await host.send({ type: 'strike', text: 'Nastyline' });
  await host.send({ type: 'strikeName', person: host.you });
  await expect.poll(() => everythingIn(server.data).match(/.{40}Nasty/s)?.[0], { interval: 200 }).toBeUndefined();
  expect(unwritable.map(existsSync)).toEqual([false, false]);

  await server.stop('SIGKILL');
  const data = join(server.data, 'restored');
  expect((await runCommand('restore', backup, '--data', data)).output).toBe('Rooms restored: 2.\n');
  const again = await connect(await startServer({ data }), { secret: host.secret }).join(host.code, 'Host');
  expect(again.room.chat.map(({ text }) => text)).toEqual(['', 'Fine line']);
  expect((await again.shipped.results()).results).toHaveLength(1);
});

test('a kill just after a deletion and a strike, and then a ruined file, bring neither back', async () => {
  const { server, host, other } = await withCopies();
  await Promise.all([host.send({ type: 'deleteRoom' }), other.send({ type: 'strikeName', person: other.you })]);
  await server.stop('SIGKILL');
  for (const part of ['', '-wal']) writeFileSync(join(server.data, `flipnight.db${part}`), 'Ruined');
  await server.start();
  expect(outcome(await connect(server, { secret: host.secret }).enter(host.code))).toBe('noRoom');
  const { room } = await connect(server, { secret: other.secret }).enter(other.code);
  expect(JSON.stringify(room)).not.toContain('Olga');
});

test('on Redis, what one node deletes or strikes leaves another’s backups at its next', async () => {
  const {
    flags,
    hosts: [deleted, struck],
  } = await keptRoomsOnRedis(['Nastyone', 'Nastytwo']);
  const keeper = await startServer({ flags: [...flags, '--daily-backups', '7'] });
  const folder = join(keeper.data, 'backups');
  await expect.poll(() => keeper.output).toContain('made a backup');
  await keeper.stop('SIGTERM');
  const old = join(folder, `flipnight-${yesterday()}.db`);
  renameSync(join(folder, readdirSync(folder)[0]), old);
  utimesSync(old, 0, 0);
  await deleted.send({ type: 'deleteRoom' });
  await struck.send({ type: 'strikeName', person: struck.you });
  await keeper.start();
  await expect.poll(() => keeper.output).toContain('made a backup');
  expect(readdirSync(folder)).toHaveLength(2);
  expect(everythingIn(folder).includes('Nasty')).toBe(false);
});
