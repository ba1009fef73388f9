import { statSync } from 'node:fs';
import { join } from 'node:path';
import { RedisCluster } from '@flipnight/harness/cluster';
import { cleanUp, startRedis, tempFolder } from '@flipnight/harness/processes';
import { range } from '@flipnight/rules/lists';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openRedis } from './redis.ts';
import { openSqlite } from './sqlite.ts';
import { WAL_PAGES } from './sqlite-file.ts';

afterAll(cleanUp);

const STORES = {
  sqlite: async () => openSqlite(tempFolder()),
  redis: async () => openRedis((await startRedis()).address),
  cluster: async () => openRedis((await RedisCluster.start()).address, { waitForReplica: true }),
};

describe.each(Object.keys(STORES))('the %s store', (kind) => {
  let store = null;
  beforeAll(async () => {
    store = await STORES[kind]();
    return () => store.close();
  });

  test('appends only at the end of the log', async () => {
    expect(await store.append('a', 0, ['one', 'two'])).toBe(true);
    expect(await store.append('a', 1, ['early'])).toBe(false);
    expect(await store.append('a', 3, ['late'])).toBe(false);
    expect(await store.append('a', 1, [])).toBe(false);
    expect(await store.append('a', 2, ["'); 🐌 \\n"])).toBe(true);
    expect(await store.read('a', 0, 2)).toEqual(['one', 'two']);
    expect(await store.read('a', 2, 9)).toEqual(["'); 🐌 \\n"]);
    expect(await store.read('none', 0, 9)).toEqual([]);
  });

  test('a trimmed log goes on from where it was, keeps its last record, and has its replays whole', async () => {
    const checkpoint = { snapshot: 's', links: [], keepUntil: store.now() + 60_000 };
    await store.append('t', 0, ['1', '2', '3'], checkpoint);
    const [entry, data] = [{ number: 2, finishedAt: 5, strikes: 'none' }, Buffer.from([0, 255, 31, 139])];
    await Promise.all(['t', 'nowhere'].map((room) => store.putReplay(room, entry, data)));
    for (const upTo of [2, 1]) await store.trim('t', upTo);
    expect(await store.append('t', 1, ['early'])).toBe(false);
    expect(await store.append('t', 3, ['4'])).toBe(true);
    expect(await store.read('t', 0, 9)).toEqual(['3', '4']);
    expect(await store.read('t', 3, 9)).toEqual(['4']);
    await store.trim('t', 99);
    expect(await store.read('t', 0, 9)).toEqual(['4']);
    expect(await store.replays('t')).toEqual([entry]);
    expect(await store.replay('t', 2)).toEqual(data);
    expect(await store.replays('nowhere')).toEqual([]);
    await store.dropReplay('t', 2);
    expect(await store.replays('t')).toEqual([]);
    expect(await store.replay('t', 2)).toBe(null);
  });

  test('of many racing appends, exactly one wins', async () => {
    const won = await Promise.all(range(20).map((writer) => store.append('b', 0, [`${writer}a`, `${writer}b`])));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await store.read('b', 0, 99)).toEqual(['a', 'b'].map((part) => won.indexOf(true) + part));
  });

  test('a checkpoint is stored with its append, or not at all', async () => {
    const checkpoint = (snapshot) => ({ snapshot, links: [snapshot], keepUntil: store.now() + 60_000 });
    await store.append('c', 0, ['one'], checkpoint('first'));
    await store.append('c', 0, ['lost'], checkpoint('second'));
    expect(await store.snapshot('c')).toBe('first');
    expect(await store.snapshot('none')).toBe(null);
    expect(await store.resolve('first')).toBe('c');
    expect(await store.resolve('second')).toBe(null);
  });

  test('a link is reserved once', async () => {
    expect(await store.reserve('L', 'd')).toBe(true);
    expect(await store.reserve('L', 'e')).toBe(false);
    expect(await store.resolve('L')).toBe('d');
    expect(await store.resolve('M')).toBe(null);
  });

  test('a listener hears appends and signals in order', async () => {
    const heard = [];
    await store.subscribe('f', (notice) => heard.push(notice));
    store.onSignal((room, text) => room === 'f' && heard.push({ is: 'signal', text }));
    await store.append('f', 0, ['one', 'two']);
    store.signal('f', 'hello');
    await expect
      .poll(() => heard)
      .toEqual([
        { is: 'appended', after: 0, records: ['one', 'two'] },
        { is: 'signal', text: 'hello' },
      ]);
  });

  test('a node that has taken a new name is lost under the old, as of its last beat', async () => {
    const before = store.now();
    await store.beat('old');
    await store.beat('new');
    const lost = await store.lost(['old', 'new']);
    expect([...lost.keys()]).toEqual(['old']);
    expect(lost.get('old')).toBeGreaterThanOrEqual(before - 5);
  });

  test('a room past its time is deleted whole, and others stay', async () => {
    await store.append('g', 0, ['one'], { snapshot: 's', links: ['G'], keepUntil: store.now() - 1000 });
    await store.expire();
    expect(await store.read('g', 0, 9)).toEqual([]);
    expect(await store.snapshot('g')).toBe(null);
    expect(await store.resolve('G')).toBe(null);
    expect(await store.snapshot('c')).toBe('first');
  });
});

test('SQLite’s write-ahead log is copied into the database while appends go on', async () => {
  const folder = tempFolder();
  const store = openSqlite(folder);
  const record = 'x'.repeat(100);
  const rooms = range(WAL_PAGES * 4).map(String);
  for (const after of range(3)) await Promise.all(rooms.map((room) => store.append(room, after, [record + after])));
  await expect.poll(() => statSync(join(folder, 'flipnight.db')).size).toBeGreaterThan(rooms.length * record.length);
  await store.close();

  const reopened = openSqlite(folder);
  const logs = await Promise.all(rooms.map((room) => reopened.read(room, 0, 9)));
  expect(new Set(logs.map(String))).toEqual(new Set([`${record}0,${record}1,${record}2`]));
  await reopened.close();
});
