import { closeSync, copyFileSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { range } from '@flipnight/rules/lists';
import { afterAll, expect, test } from 'vitest';
import { openSqlite } from './sqlite.ts';
import { databaseIn, openFile, pragma } from './sqlite-file.ts';

afterAll(cleanUp);

const PAGE = 4096;

const onDisk = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');

function fill(store, room, keepUntil) {
  const lines = range(200).map((line) => `${room}-line-${line} `.repeat(8));
  return store.append(room, 0, lines, { snapshot: `${room}-line`, links: [room.toUpperCase()], keepUntil });
}

test('syncs reach the disk itself, on macOS too', () => {
  const { db, close } = openFile(tempFolder());
  expect(['synchronous', 'fullfsync', 'checkpoint_fullfsync'].map((name) => pragma(db, name))).toEqual([2, 1, 1]);
  close();
});

test.each(['a new file', 'a file of format 1'])(
  'in %s, expired text is gone and its space comes back',
  async (kind) => {
    const folder = tempFolder();
    if (kind !== 'a new file') copyFileSync(new URL('../../fixtures/format-1.db', import.meta.url), databaseIn(folder));
    let now = 0;
    const store = openSqlite(folder, () => now);
    await Promise.all([fill(store, 'kept', 2000), ...range(50).map((room) => fill(store, `gone${room}x`, 1000))]);
    const full = onDisk(folder).length;
    now = 1500;
    await store.expire();
    expect([onDisk(folder).includes('x-line'), (await store.read('kept', 0, 999)).length]).toEqual([false, 200]);
    expect(onDisk(folder).length).toBeLessThan(full / 10);
    await store.close();
  },
);

test('a damaged page costs only its own room: to read, to write and to expire', async () => {
  const folder = tempFolder();
  const first = openSqlite(folder, () => 0);
  await Promise.all([fill(first, 'before', 1000), fill(first, 'hurt', 1000), fill(first, 'later', 1000)]);
  await fill(first, 'sound', 9000);
  await first.close();
  const file = openSync(databaseIn(folder), 'r+');
  const bytes = readFileSync(file, 'latin1');
  const leaf = range(bytes.length / PAGE).find(
    (page) => bytes[page * PAGE] === '\n' && /hurt-line-10\d /.test(bytes.slice(page * PAGE, (page + 1) * PAGE)),
  );
  writeSync(file, Buffer.alloc(PAGE, 0xff), 0, PAGE, leaf * PAGE);
  closeSync(file);

  const store = openSqlite(folder, () => 5000);
  await expect(store.read('hurt', 0, 999)).rejects.toMatchObject({ code: 'damaged' });
  await expect(store.expire()).rejects.toThrow('hurt');
  await store.expire();
  expect([await store.snapshot('before'), await store.snapshot('later'), await store.resolve('HURT')]).toEqual([
    null,
    null,
    null,
  ]);
  expect([await store.append('sound', 200, ['more']), (await store.read('sound', 0, 999)).length]).toEqual([true, 201]);
  await store.close();
  expect(withDatabase(folder, (db) => db.prepare('SELECT id FROM rooms ORDER BY id').raw().all().flat())).toEqual([
    'hurt',
    'sound',
  ]);
});
