import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Room } from '@flipnight/protocol/room';
import { parseRecord } from '@flipnight/room/records';
import { isResultsLog } from '@flipnight/room/results';
import { Unreadable } from '@flipnight/room/unreadable';
import type { Settings } from '../settings.ts';
import { connect, databaseIn, makeTables, openFile, pragma } from '../store/sqlite-file.ts';
import type { Archive, StoredRoom } from './archive.ts';
import { sqliteArchive } from './sqlite-archive.ts';

type Place = Pick<Settings, 'data' | 'redis'>;

export interface Copied {
  rooms: number;
  expired: number;
  readonly damaged: string[];
}

const openRedis = async (url: string): Promise<Archive> => (await import('./redis-archive.ts')).redisArchive(url);

async function copy(from: Archive, to: Archive, keepsExpired: boolean): Promise<Copied> {
  const copied: Copied = { rooms: 0, expired: 0, damaged: [] };
  async function* rooms(): AsyncGenerator<StoredRoom> {
    for (const id of await from.ids()) {
      try {
        const room = await from.read(id);
        const isWanted = room && (keepsExpired || room.keepUntil > Date.now());
        if (!isResultsLog(id)) copied[isWanted ? 'rooms' : 'expired']++;
        if (isWanted) yield room;
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        copied.damaged.push(id);
      }
    }
  }
  await to.write(rooms());
  return copied;
}

async function using<Value>(archive: Archive, work: (archive: Archive) => Promise<Value>): Promise<Value> {
  return work(archive).finally(() => archive.close());
}

/** Only reads the store, so a server may be using it. An earlier backup is replaced only by a whole one. */
export async function backUp({ data, redis }: Place, file: string): Promise<Copied> {
  const database = databaseIn(data);
  if (!redis && !existsSync(database)) throw new Error(`there is no database in ${data}`);
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  if (existsSync(file) && statSync(file).isDirectory()) throw new Error(`${file} is a folder; name a file`);
  if (!redis && existsSync(file) && realpathSync(file).startsWith(realpathSync(database)))
    throw new Error(`${file} is part of the database itself`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    // It holds the rooms' codes and chat.
    writeFileSync(partial, '', { mode: 0o600 });
    const db = connect(partial);
    makeTables(db);
    const copied = await using(redis ? await openRedis(redis) : sqliteArchive(connect(database)), (store) =>
      using(sqliteArchive(db), (backup) => copy(store, backup, true)),
    );
    renameSync(partial, file);
    return copied;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** As of each one's latest snapshot, which is stored whenever its name, owner or links change. It only reads. */
export async function keptRooms({ data, redis }: Place): Promise<Room[]> {
  if (!redis && !existsSync(databaseIn(data))) throw new Error(`there is no database in ${data}`);
  return using(redis ? await openRedis(redis) : sqliteArchive(connect(databaseIn(data))), async (store) => {
    const kept: Room[] = [];
    for (const id of await store.ids()) {
      const stored = await store.read(id).catch(() => null);
      const room =
        stored && stored.keepUntil > Date.now() && stored.snapshot.includes('"keeping":{')
          ? (parseRecord(stored.snapshot) as unknown as Room)
          : null;
      if (room?.keeping) kept.push(room);
    }
    return kept;
  });
}

function openBackup(file: string): Archive {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  try {
    const db = connect(file);
    if (pragma(db, 'table_info(rooms)') === undefined) throw new Error('it has no table of rooms');
    // SQLite reads the missing end of a last page as zeros, and finds nothing wrong.
    if (statSync(file).size % Number(pragma(db, 'page_size'))) throw new Error('it is cut short');
    if (pragma(db, 'quick_check(1)') !== 'ok') throw new Error('it is damaged');
    return sqliteArchive(db);
  } catch (error) {
    throw new Error(`${file} is not a whole Flipnight backup (${(error as Error).message})`);
  }
}

function openFolder(data: string): Archive {
  const { db, close } = openFile(data);
  return sqliteArchive(db, close);
}

export const restore = async ({ data, redis }: Place, file: string): Promise<Copied> =>
  using(openBackup(file), async (backup) =>
    using(redis ? await openRedis(redis) : openFolder(data), async (store) => {
      if ((await store.ids()).length > 0) throw new Error('the store already holds rooms; restore into an empty one');
      return copy(backup, store, false);
    }),
  );
