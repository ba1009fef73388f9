import { cpSync } from 'node:fs';
import { cleanUp, tempFolder } from '@flipnight/harness/processes';
import { range } from '@flipnight/rules/lists';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { storeSource } from '../backup/sources.ts';
import { rightClock } from '../testing/stores.ts';
import { openSqlite } from './sqlite.ts';
import { databaseIn, withFile } from './sqlite-database.ts';

afterAll(cleanUp);

// By the store's own driver, since two builds of SQLite in one process do not see each other's locks.
const withDatabase = (folder, work) => withFile(databaseIn(folder), work);

const ROOMS = ['a', 'b', 'c'];
const CHECKPOINT = { snapshot: '', links: [], keepUntil: Date.now() + 1e9 };
const inJournal = (folder) => withDatabase(folder, (db) => db.prepare('SELECT * FROM journal').raw().all().length);
const logsOf = (store) => Promise.all(ROOMS.map((room) => store.read(room, 0, 999)));

/** What a kill at this moment would leave. */
function copyOf(folder) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function busy() {
  const folder = tempFolder();
  const store = openSqlite(folder);
  for (const seq of range(3))
    await Promise.all(ROOMS.map((room) => store.append(room, seq, [room + seq], seq ? undefined : CHECKPOINT)));
  return { folder, store, logs: ROOMS.map((room) => range(3).map((seq) => room + seq)) };
}

test('records that rooms write together wait in the journal, and are filed in a lull', async () => {
  const { folder, store, logs } = await busy();
  expect(inJournal(folder)).toBe(6);
  expect(await logsOf(store)).toEqual(logs);
  await expect.poll(() => inJournal(folder)).toBe(0);
  expect(await logsOf(store)).toEqual(logs);
  await store.close();
});

test('a backup holds what is still in the journal', async () => {
  const { folder, store, logs } = await busy();
  const killed = copyOf(folder);
  const source = await storeSource({ data: killed });
  const copied = await Promise.all(ROOMS.map(source.read));
  source.close();
  expect(inJournal(killed)).toBe(6);
  expect(copied.map(({ records }) => records)).toEqual(logs);
  await store.close();
});

test('a room that expires before it is filed leaves nothing behind', async () => {
  const { folder, store } = await busy();
  const killed = copyOf(folder);
  const later = openSqlite(
    killed,
    rightClock(() => CHECKPOINT.keepUntil),
  );
  await later.read('a', 0, 1);
  await later.expire();
  await expect.poll(() => inJournal(killed)).toBe(0);
  expect(await logsOf(later)).toEqual([[], [], []]);
  await Promise.all([store.close(), later.close()]);
});

test('a write that fails leaves no trace, and the same can be written again', async () => {
  const { folder, store, logs } = await busy();
  const fourth = () => Promise.allSettled(ROOMS.map((room) => store.append(room, 3, [`${room}3`])));
  withDatabase(folder, (db) =>
    db.exec(
      "CREATE TRIGGER store.full BEFORE INSERT ON journal WHEN new.room = 'c' BEGIN SELECT RAISE(ABORT, 'full'); END",
    ),
  );
  expect((await fourth()).map(({ status }) => status)).toEqual(ROOMS.map(() => 'rejected'));
  expect(await logsOf(store)).toEqual(logs);
  withDatabase(folder, (db) => db.exec('DROP TRIGGER full'));
  expect((await fourth()).map(({ value }) => value)).toEqual([true, true, true]);
  await store.close();
});

test('through any writes, races, trims and kills, each log reads as it was acknowledged', async () => {
  const append = fc.record({ room: fc.nat(2), count: fc.integer({ min: 1, max: 3 }), kind: fc.nat(5) });
  const step = fc.oneof(
    { arbitrary: fc.array(append, { minLength: 1, maxLength: 4 }), weight: 4 },
    fc.constant('kill'),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
    let { folder, store, logs } = await busy();
    const trimmed = [0, 0, 0];
    for (const [turn, appends] of steps.entries()) {
      if (appends === 'kill') {
        folder = copyOf(folder);
        await store.close();
        store = openSqlite(folder);
        continue;
      }
      const lengths = logs.map(({ length }) => length);
      await Promise.all(
        appends.map(async ({ room, count, kind }, index) => {
          const records = range(count).map((part) => `${turn} ${index} ${part}`);
          const isStored = await store.append(ROOMS[room], lengths[room], records, kind ? undefined : CHECKPOINT);
          expect(isStored).toBe(appends.findIndex((other) => other.room === room) === index);
          if (isStored) logs[room].push(...records);
          if (!isStored || kind) return;
          trimmed[room] = logs[room].length - 1;
          await store.trim(ROOMS[room], trimmed[room]);
        }),
      );
      expect(await logsOf(store)).toEqual(logs.map((log, room) => log.slice(trimmed[room])));
      const after = Math.max(trimmed[0], logs[0].length - 3);
      expect(await store.read('a', after, 2)).toEqual(logs[0].slice(after, after + 2));
    }
    await store.close();
    expect(inJournal(folder)).toBe(0);
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});
