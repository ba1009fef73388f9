import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { HOUR, startWithClock } from '@flipnight/harness/clock';
import { overwrite, zeroPage } from '@flipnight/harness/damage';
import { runCommand, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { backupsIn } from '../backup/copies.ts';
import { Compactor } from '../rooms/compactor.ts';
import { openSqlite } from '../store/sqlite.ts';
import { databaseIn, withFile } from '../store/sqlite-database.ts';
import { connect, outcome, pair } from '../testing/party.ts';
import {
  FOR_EVER,
  folderOf,
  keptRoom,
  keptRoomsOnRedis,
  replayOf,
  savedWith,
  startAsOf,
  winWith,
} from '../testing/stores.ts';

const { room: league, results } = savedWith('format-2-league');
const OWNER = { secret: 'the-host-of-the-fixture' };
const KEY = 'a-key-of-twenty-letters';

const sql = (data, text) => withFile(databaseIn(data), (db) => db.exec(text));
const rootOf = (data, name) =>
  withFile(
    databaseIn(data),
    (db) => db.prepare('SELECT rootpage FROM store.sqlite_schema WHERE name = ?').raw().all([name])[0][0],
  );
const statusOf = async ({ url }) =>
  (await fetch(`${url}/api/admin/status`, { headers: { authorization: `Bearer ${KEY}` } })).json();

/** With no backups of its own, and one that an operator has made. */
async function leagueWithBackup() {
  const data = folderOf('format-2-league');
  await openSqlite(data).close();
  const file = join(tempFolder(), 'last-night.db');
  await runCommand('backup', file, '--data', data);
  return { data, file, good: readFileSync(file) };
}

/** A stopped server, which has backed up as it stopped. */
async function afterAGame() {
  const server = await startWithClock({ backsUp: true, flags: ['--admin-key', KEY] });
  const host = await keptRoom(server, 'Ann');
  host.close();
  await server.stop('SIGTERM');
  return { server, host, enter: () => connect(server, { secret: host.secret }).join(host.code, 'Ann') };
}

test('a score changed from 217 to 917 is named by check, is not backed up, and comes back as 217', async () => {
  const { server, host, enter } = await afterAGame();
  const file = join(tempFolder(), 'copy.db');
  overwrite(databaseIn(server.data), ':217', ':917');
  for (const command of [['check'], ['backup', file]])
    expect(await runCommand(...command, '--data', server.data)).toEqual({
      status: 1,
      output: expect.stringMatching(`${host.code}\\) is damaged`),
    });
  expect(readFileSync(file, 'latin1')).not.toContain(':917');

  await server.start();
  const again = await enter();
  expect(again.room.match.state).toEqual(host.room.match.state);
  expect(again.room.mended).toEqual({ at: expect.any(Number), hasLostMoves: false, backupAt: expect.any(Number) });
  expect(await again.shipped.results()).toMatchObject({ results: [{ lines: [{ score: 217 }] }], unreadable: 0 });
  expect((await statusOf(server)).repair).toMatchObject({ backupAt: again.room.mended.backupAt, wentBack: 0, lost: 0 });
  expect(readFileSync(join(server.data, 'flipnight.damaged.db'), 'latin1')).toContain(':917');
  expect(await runCommand('check', '--data', server.data)).toEqual({
    status: 0,
    output: expect.stringContaining('was put back from a backup of'),
  });
});

test.each([
  ['has its first page zeroed', (file) => zeroPage(file, 1)],
  ['is empty', (file) => writeFileSync(file, '')],
  ['is gone', (file) => rmSync(file)],
])('a file that %s comes back from the newest backup that holds its rooms whole', async (_, ruin) => {
  const { server, host, enter } = await afterAGame();
  const [newest] = backupsIn(server.data, Date.now());
  copyFileSync(newest, join(server.data, 'backups/flipnight-2001-01-01.db'));
  overwrite(newest, ':217', ':917');
  ruin(databaseIn(server.data));
  await server.start();
  const { room } = await enter();
  expect(room.match.state).toEqual(host.room.match.state);
  expect(room.mended).toMatchObject({ hasLostMoves: true, backupAt: expect.any(Number) });
  expect((await replayOf(server, room)).commits.length).toBeGreaterThan(0);
  expect((await statusOf(server)).repair).toMatchObject({ wentBack: 1, mayLackRooms: true });
});

test('a room that went back uses no number twice, so its next game is filed beside those that it had lost', async () => {
  const { server, host, enter } = await afterAGame();
  async function playOnce(owner, total) {
    await winWith(server, owner, total);
    return (await owner.shipped.results()).results.map(({ lines }) => lines[0].score);
  }
  await server.start();
  await playOnce(await enter(), 202);
  await server.stop('SIGKILL');
  sql(
    server.data,
    `UPDATE rooms SET snapshot = '' WHERE id = '${host.room.id}'; DELETE FROM log WHERE room = '${host.room.id}'`,
  );
  await server.start();
  expect(await playOnce(await enter(), 203)).toEqual([217, 202, 203]);
});

test.each([
  ['a page', (data) => zeroPage(databaseIn(data), rootOf(data, 'links_by_expiry'))],
  ['a record', (data) => overwrite(databaseIn(data), 'Before', 'Bafore')],
])('%s that is damaged while serving is mended, and play goes on', async (_, damage) => {
  const server = await startServer({ flags: ['--admin-key', KEY] });
  const [host] = await pair(server);
  await host.send({ type: 'chat', text: 'Kept' });
  await host.send({ type: 'chat', text: 'Before' });
  // A write from outside also makes the server read its pages from the disk again.
  withDatabase(server.data, (db) => db.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  damage(server.data);
  withDatabase(server.data, (db) => db.exec("REPLACE INTO notes VALUES ('other', '')"));
  await fetch(`${server.url}/api/admin/rooms`, { headers: { authorization: `Bearer ${KEY}` } });
  await expect.poll(() => connect(server).host({ game: 'flip7' }).then(outcome, String), { interval: 100 }).toBe('ok');
  expect(server.output).toContain('has been mended');
  await expect.poll(async () => outcome(await host.send({ type: 'chat', text: 'After' }))).toBe('ok');
  const lines = host.room.mended?.hasLostMoves ? ['Kept', 'After'] : ['Kept', 'Before', 'After'];
  expect(host.room.chat.map(({ text }) => text)).toEqual(lines);
});

test('damage that only the hourly backup meets is mended, and the backup then made', async () => {
  const { server, host } = await afterAGame();
  await server.start();
  withDatabase(server.data, (db) => db.exec("UPDATE links SET link = 'AAAAAA' WHERE length(link) = 6"));
  await server.setClock(HOUR);
  await expect.poll(() => server.output).toMatch(/has been mended[\s\S]*made a backup/);
  expect(outcome(await connect(server, { secret: host.secret }).enter(host.code))).toBe('ok');
  expect(outcome(await connect(server, { secret: host.secret }).enter('AAAAAA'))).toBe('noRoom');
});

test('with an index zeroed, an operator’s backup is not replaced, and the server rebuilds it all', async () => {
  const { data, file, good } = await leagueWithBackup();
  zeroPage(databaseIn(data), rootOf(data, 'sqlite_autoindex_rooms_1'));
  expect((await runCommand('rooms', '--data', data)).output).toContain('Fridays, kept by Olga');
  expect((await runCommand('check', '--data', data)).status).toBe(1);
  expect(await runCommand('backup', file, '--data', data)).toEqual({
    status: 1,
    output: expect.stringContaining(`This backup is in ${file}.damaged`),
  });
  expect(readFileSync(file).equals(good)).toBe(true);
  expect((await runCommand('check', `${file}.damaged`)).output).toContain('Rooms that open: 1. Nothing');

  const server = await startAsOf(league, data);
  const { room } = await connect(server, OWNER).enter(league.links.code);
  expect(room.match.state).toEqual(league.match.state);
  expect(room.mended).toBeNull();
  expect(server.output).toContain('has been mended');
  expect((await runCommand('check', '--data', data)).output).toBe('Rooms that open: 1. Nothing is damaged.\n');
  expect(existsSync(join(data, 'flipnight.damaged.db'))).toBe(true);
});

test('a room that no backup of the server’s holds says so, is named, and can be put back from an operator’s', async () => {
  const { data, file, good } = await leagueWithBackup();
  // It is not even UTF-8.
  sql(data, `UPDATE rooms SET snapshot = CAST(x'323a7bc3' AS TEXT) WHERE id = '${league.id}'`);
  const named = { status: 1, output: expect.stringContaining(`${league.id} (${league.links.code}) is damaged`) };
  for (const command of [['backup', file], ['check'], ['rooms']])
    expect(await runCommand(...command, '--data', data)).toEqual(named);

  const server = await startServer({ data, flags: FOR_EVER });
  expect(outcome(await connect(server, OWNER).enter(league.links.code))).toBe('damaged');
  expect((await runCommand('backup', file, '--data', data)).output).toContain('in the last week');
  expect(readFileSync(file).equals(good)).toBe(true);
  const [other] = await pair(server);
  await server.stop('SIGTERM');
  expect(await runCommand('restore', file, '--damaged', '--data', data)).toEqual({
    status: 0,
    output: 'Rooms restored: 1.\n',
  });
  await server.start();
  expect(outcome(await connect(server, OWNER).enter(league.links.code))).toBe('ok');
  expect(outcome(await other.enter(other.code))).toBe('ok');
});

test('on Redis a changed score is never served, is named by check, and can be put back from a backup', async () => {
  const {
    server,
    hosts: [host],
    flags,
    address,
  } = await keptRoomsOnRedis(['Ann']);
  const file = join(tempFolder(), 'backup.db');
  const replay = await replayOf(server, host.room);
  await server.stop('SIGTERM');
  await runCommand('backup', file, ...flags);
  const redis = new Redis(address);
  const key = (part) => `flipnight:{${host.room.id}}:${part}`;
  await redis.set(key('snapshot'), (await redis.get(key('snapshot'))).replaceAll(':217', ':917'), 'KEEPTTL');
  await redis.hset(key('replays'), host.room.past[0].number, gzipSync('{"commits":[]}'));
  await redis.lset(key('log'), 0, 'Spoilt');
  redis.disconnect();
  await server.start();
  const enter = () => connect(server, { secret: host.secret }).enter(host.code);
  expect(outcome(await enter())).toBe('damaged');
  expect((await runCommand('check', ...flags)).status).toBe(1);
  expect((await runCommand('restore', file, '--damaged', ...flags)).output).toBe('Rooms restored: 1.\n');
  expect((await enter()).room.match.state).toEqual(host.room.match.state);
  expect(await replayOf(server, host.room)).toEqual(replay);
});

test('a lost replay says so and costs its room nothing, and an operator’s backup is not replaced after the repair', async () => {
  const { data, file, good } = await leagueWithBackup();
  zeroPage(databaseIn(data), rootOf(data, 'replays'));
  const server = await startServer({ data, flags: FOR_EVER });
  expect(outcome(await connect(server, OWNER).enter(league.links.code))).toBe('ok');
  const replay = await fetch(`${server.url}/api/replays/${league.id}-${results[0].number}`);
  expect(await replay.json()).toEqual({ refused: 'damaged' });
  expect((await runCommand('backup', file, '--data', data)).output).toContain('in the last week');
  expect(readFileSync(file).equals(good)).toBe(true);
});

test.each([
  ['spoilt', `UPDATE log SET record = 'oops' WHERE room LIKE '%-results' AND seq = 2`],
  ['missing', `DELETE FROM log WHERE room LIKE '%-results' AND seq = 2`],
  [
    'spoilt along with their count',
    `UPDATE log SET record = '2:{}' WHERE room LIKE '%-results' AND seq = 2; UPDATE rooms SET snapshot = 'oops' WHERE id LIKE '%-results'`,
  ],
])('with one result %s, the history has the others, and says that one is unreadable', async (_, spoil) => {
  const data = folderOf('format-2-league');
  sql(data, spoil);
  const owner = await connect(await startServer({ data, flags: FOR_EVER }), OWNER).join(league.links.code, 'Olga');
  expect(await owner.shipped.results()).toMatchObject({ results: [results[0], results[2]], unreadable: 1 });
});

test('with no backup, a file of which nothing can be read is left alone, and is never taken for an empty store', async () => {
  const data = tempFolder();
  const junk = 'Dear diary, '.repeat(1024);
  writeFileSync(databaseIn(data), junk);
  await expect(startServer({ data })).rejects.toThrow('nothing in the database can be read');
  expect(await runCommand('rooms', '--data', data)).toEqual({
    status: 1,
    output: expect.stringContaining('Cannot list'),
  });
  expect(readFileSync(databaseIn(data), 'utf8')).toBe(junk);
});

test('a kill between a room’s deletion and its results’ is finished by the next start', async () => {
  const data = folderOf('format-2-league');
  sql(data, `UPDATE rooms SET keep_until = 1 WHERE id = '${league.id}'`);
  const store = openSqlite(data);
  await store.expire();
  const compactor = new Compactor(store, 1e13, console, { isServed: async () => true, revisit: async () => {} });
  compactor.sweep(0);
  await expect.poll(() => store.expire().then(() => store.rooms(9))).toEqual([]);
  await store.expire();
  compactor.close();
  await store.close();
  expect(readFileSync(databaseIn(data), 'latin1')).not.toContain('Olga');
});
