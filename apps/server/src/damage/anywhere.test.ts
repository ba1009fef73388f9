import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipBit, PAGE_BYTES, zeroPage } from '@flipnight/harness/damage';
import { cleanUp, tempFolder } from '@flipnight/harness/processes';
import { loadRoom, makeRecord } from '@flipnight/room/core/records';
import { readResults } from '@flipnight/room/history/results';
import { range } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backUp } from '../backup/backup.ts';
import { openSqlite } from '../store/sqlite.ts';
import { readableCopy } from '../store/sqlite-copy.ts';
import { databaseIn, disconnect, withFile } from '../store/sqlite-database.ts';
import { withRoomFile } from '../store/sqlite-reader.ts';
import { folderOf, rightClock, savedWith } from '../testing/stores.ts';
import { noticingDamage } from './noticing.ts';
import { repairFile } from './repair-file.ts';

afterAll(cleanUp);

const { room: league, results } = savedWith('format-2-league');
const clock = rightClock(() => league.at);

/** All that the store gives out of the league's room, after a sweep for what has expired. */
async function contents(store) {
  await store.expire();
  const { seq, mended, ...room } = await loadRoom(store, league.id);
  const entries = await store.replays(league.id);
  return {
    room,
    links: await Promise.all(Object.values(league.links).map(store.resolve)),
    results: await readResults(store, league.id),
    replays: await Promise.all(
      entries.map(async (entry) => [entry, (await store.replay(league.id, entry.number)).toString('hex')]),
    ),
  };
}

async function afterStart(data) {
  const store = openSqlite(data, clock, () => repairFile(data, league.at));
  return contents(store).finally(() => store.close());
}

let [pristine, whole, bytes] = [];
beforeAll(async () => {
  pristine = folderOf('format-2-league');
  whole = await afterStart(pristine);
  bytes = readFileSync(databaseIn(pristine));
  mkdirSync(join(pristine, 'backups'));
  await backUp({ data: pristine }, join(pristine, 'backups/flipnight-2001-01-01.db'));
});

function damaged(damage) {
  const data = tempFolder();
  cpSync(pristine, data, { recursive: true });
  damage(databaseIn(data));
  return data;
}

/** One marks the file read-only, and one makes its layout the next. */
const HEADER_BITS = [18 * 8 + 3, 63 * 8];

/** Most of them in the heads of pages or next to the room's id, where keys, lengths and times lie. */
function someBits(count) {
  const random = seeded(31);
  const used = range(bytes.length).filter((at) => bytes[at] !== 0);
  const ids = [...bytes.toString('latin1').matchAll(new RegExp(league.id, 'g'))].map(({ index }) => index);
  const pick = (items) => items[random(items.length)];
  const places = [
    () => pick(used),
    () => random(100),
    () => pick(ids) - 12 + random(44),
    () => random(bytes.length / PAGE_BYTES) * PAGE_BYTES + random(16),
  ];
  return range(count).map((turn) => Math.min(places[turn % places.length](), bytes.length - 1) * 8 + random(8));
}

test('the league is whole before anything is damaged', () => {
  expect(repairFile(pristine, league.at)).toBeNull();
  expect(whole).toMatchObject({ room: { match: { state: league.match.state } }, links: [league.id, league.id] });
  expect([whole.results.results.length, whole.replays.length]).toEqual([results.length, results.length]);
});

test('whichever page is zeroed, the room comes back whole', async () => {
  for (const page of range(bytes.length / PAGE_BYTES))
    expect(await afterStart(damaged((file) => zeroPage(file, page + 1))), `page ${page + 1}`).toEqual(whole);
});

test('whichever bit is flipped, the room comes back whole', async () => {
  for (const bit of [...HEADER_BITS, ...someBits(60)]) {
    const data = damaged((file) => flipBit(file, bit));
    expect(await afterStart(data), `bit ${bit}`).toEqual(whole);
    rmSync(data, { recursive: true });
  }
});

test('whichever page of a file as released is zeroed, with no backup, no loss is silent', async () => {
  for (const page of range(readFileSync(databaseIn(folderOf('format-2-league'))).length / PAGE_BYTES).slice(1)) {
    const [data, at] = [folderOf('format-2-league'), `page ${page + 1}`];
    zeroPage(databaseIn(data), page + 1);
    const store = openSqlite(data, clock, () => repairFile(data, league.at));
    const room = await loadRoom(store, league.id).catch((error) => error);
    const history = await readResults(store, league.id);
    expect(await store.resolve(league.links.code), at).toBe(league.id);
    if (room instanceof Error) expect(room.code, at).toBe('damaged');
    else if (!room.mended?.hasLostMoves) expect(room.match.state, at).toEqual(league.match.state);
    if (!(room instanceof Error)) expect(history.results.length + history.unreadable, at).toBe(results.length);
    await store.close();
  }
});

test.each([
  ['an expiry time', 'UPDATE rooms SET keep_until = 2'],
  ['a link’s expiry time', 'UPDATE links SET keep_until = 2'],
  ['where a link leads', "UPDATE links SET room = 'another'"],
  ['the end of a log', `DELETE FROM log WHERE (room, seq) IN (SELECT room, length FROM lengths)`],
  ['whose a replay is', 'UPDATE replays SET data = (SELECT data FROM replays LIMIT 1)'],
  ['a record of format 2', `UPDATE log SET record = replace(record, '"score":', '"score":9')`],
])('%s that changes while the store is open is noticed, and not acted on', async (_, change) => {
  const data = damaged(() => {});
  let noticed = 0;
  const store = noticingDamage(openSqlite(data, clock), () => noticed++);
  withFile(databaseIn(data), (db) => db.exec(change));
  await expect(contents(store)).rejects.toThrow('The database is damaged');
  expect(noticed).toBeGreaterThan(0);
  await store.close();
  expect(await afterStart(data)).toEqual(whole);
});

test.each([
  ['whose it is', "room = 'another'"],
  ['its place', 'seq = seq + 4'],
  ['what it says', "record = replace(record, 'seq', 'seQ')"],
])('a move that waits in the journal at a kill, and has %s damaged, is not lost in silence', async (_, change) => {
  const data = damaged(() => {});
  const store = openSqlite(data, clock);
  const { seq, at } = await loadRoom(store, league.id);
  const move = makeRecord({ seq: seq + 1, at, events: [] });
  // Only what rooms write together goes there.
  await Promise.all([store.append(league.id, seq, [move]), store.append(league.id, seq, [move])]);
  const killed = tempFolder();
  cpSync(data, killed, { recursive: true });
  await store.close();
  expect(withFile(databaseIn(killed), (db) => db.prepare(`UPDATE journal SET ${change}`).run([]).changes)).toBe(1);
  expect(repairFile(killed, league.at)).toMatchObject({ wentBack: 1 });
});

test('a snapshot whose key is damaged is found by the index, and needs no backup', async () => {
  const { index } = new RegExp(`${league.id}.{6}2:`, 's').exec(bytes.toString('latin1'));
  const data = damaged((file) => flipBit(file, index * 8));
  rmSync(join(data, 'backups'), { recursive: true });
  expect(await afterStart(data)).toEqual(whole);
});

/** Two more moves, and then a kill. Together they go to the journal, and one by one to the log. */
async function killedAfterTwoMoves(table) {
  const data = damaged(() => {});
  const store = openSqlite(data, clock);
  const { seq, at } = await loadRoom(store, league.id);
  const moves = [1, 2].map((more) => makeRecord({ seq: seq + more, at, events: [] }));
  const appends = moves.map((move, index) => () => store.append(league.id, seq + index, [move]));
  if (table === 'journal') await Promise.all(appends.map((append) => append()));
  else for (const append of appends) await append();
  const killed = tempFolder();
  cpSync(data, killed, { recursive: true });
  await store.close();
  withFile(databaseIn(killed), (db) => db.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  return { file: databaseIn(killed), moves };
}

test.each([
  // A row of the journal has its key before its header and its room's id, and a row of the log just before its record.
  ['journal', (file, move) => file.lastIndexOf(league.id, file.indexOf(move)) - 7],
  ['log', (file, move) => file.indexOf(move) - 1],
])('a row of the %s whose damaged key is the next row’s does not hide that row', async (table, keyOf) => {
  const { file, moves } = await killedAfterTwoMoves(table);
  const disk = readFileSync(file);
  const [first, second] = moves.map((move) => keyOf(disk, move));
  expect(disk[second]).toBe(disk[first] + 1);
  disk[first] = disk[second];
  writeFileSync(file, disk);
  expect(withRoomFile(file, ({ isDamaged }) => isDamaged)).toBe(true);
  const { db } = readableCopy(file);
  expect(db.prepare(`SELECT record FROM ${table}`).raw().all([]).flat()).toContain(moves[1]);
  disconnect(db);
});
