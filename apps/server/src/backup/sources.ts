import { existsSync, statSync } from 'node:fs';
import { setImmediate as yieldToPlay } from 'node:timers/promises';
import type { RedisRooms } from '../store/redis-rooms.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { openRoomFile, type RoomFile } from '../store/sqlite-reader.ts';
import type { Source, StoredRoom } from '../store/store.ts';

/** Where a store is: in Redis if that is given, or else in the data folder. */
export interface Place {
  readonly data: string;
  readonly redis?: string;
}

export const redisSource = async (url: string): Promise<RedisRooms> =>
  (await import('../store/redis-rooms.ts')).openRedisRooms(url);

function readableFile(file: string, otherwise: string): RoomFile {
  const rooms = openRoomFile(file);
  if (rooms.opens) return rooms;
  rooms.close();
  throw new Error(otherwise);
}

/** It only reads, so a server may be using the store. */
export async function storeSource({ data, redis }: Place): Promise<Source> {
  if (redis) return redisSource(redis);
  if (!existsSync(databaseIn(data))) throw new Error(`there is no database in ${data}`);
  return readableFile(databaseIn(data), 'nothing in the database can be read');
}

const PAGE_BYTES = 4096;

export function backupSource(file: string): RoomFile {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder; name a file, or give it as --data`);
  const isNoBackup = `${file} is not a whole Flipnight backup`;
  // SQLite reads the missing end of a last page as zeros, and finds nothing wrong.
  if (statSync(file).size % PAGE_BYTES) throw new Error(isNoBackup);
  return readableFile(file, isNoBackup);
}

export const using = async <Open extends { close(): void }, Value>(
  open: Open,
  work: (open: Open) => Promise<Value>,
): Promise<Value> => work(open).finally(() => open.close());

/** A room comes before its results. */
export async function* roomsOf(source: Source): AsyncGenerator<StoredRoom> {
  for (const id of [...(await source.ids())].sort()) {
    const room = await source.read(id);
    if (room) yield room;
    await yieldToPlay();
  }
}
