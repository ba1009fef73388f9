import { roomOfResults } from '@flipnight/room/history/results';
import { Backups } from '../damage/backups.ts';
import { Findings } from '../damage/findings.ts';
import { inspect, latestState } from '../damage/inspect.ts';
import { repair } from '../damage/repair.ts';
import { keepDamagedFile, repairFile } from '../damage/repair-file.ts';
import { isCounted } from '../store/ids.ts';
import type { RedisRooms } from '../store/redis-rooms.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { lockFolder } from '../store/sqlite-file.ts';
import { withRoomFile } from '../store/sqlite-reader.ts';
import { isEmpty } from '../store/sqlite-upgrade.ts';
import { draftOf, moveOver, newRoomFile } from '../store/sqlite-writer.ts';
import type { StoredRoom } from '../store/store.ts';
import { wholeRooms } from './backup.ts';
import { backupSource, type Place, redisSource, roomsOf, using } from './sources.ts';

const NO_LIVE_ROOMS = 'that backup holds no room that has not expired';
const NOT_EMPTY = 'the store already holds rooms; restore into an empty one, or add --damaged';

async function fillRedis(redis: RedisRooms, rooms: AsyncIterable<StoredRoom>): Promise<void> {
  if ((await redis.ids()).length > 0) throw new Error(NOT_EMPTY);
  await redis.fill(rooms);
}

async function fillFolder(data: string, rooms: AsyncIterable<StoredRoom>): Promise<void> {
  const file = databaseIn(data);
  const [count = 0, isDamaged] = isEmpty(file)
    ? []
    : withRoomFile(file, (rooms) => [rooms.ids().length, rooms.isDamaged] as const);
  if (count > 0) throw new Error(NOT_EMPTY);
  await using(newRoomFile(draftOf(file)), async (draft) => {
    for await (const room of rooms) draft.add(room);
    draft.finish({});
  });
  if (isDamaged) keepDamagedFile(data);
  moveOver(draftOf(file), file);
}

const inFolder = <Value>(data: string, work: () => Promise<Value>): Promise<Value> =>
  using({ close: lockFolder(data) }, work);

/** Fills an empty store. */
export const restore = async (
  { data, redis }: Place,
  file: string,
): Promise<{ readonly rooms: number; readonly expired: number; readonly findings: Findings }> =>
  using(backupSource(file), async (backup) => {
    const done = { rooms: 0, expired: 0, findings: new Findings(backup.isDamaged) };
    async function* liveRooms(): AsyncGenerator<StoredRoom> {
      for await (const stored of wholeRooms(backup, done.findings, Date.now())) {
        const isLive = stored.keepUntil > Date.now();
        if (isCounted(stored.id)) done[isLive ? 'rooms' : 'expired']++;
        if (isLive) yield stored;
      }
      if (done.rooms === 0) throw new Error(NO_LIVE_ROOMS);
    }
    if (redis) await using(await redisSource(redis), (store) => fillRedis(store, liveRooms()));
    else await inFolder(data, () => fillFolder(data, liveRooms()));
    return done;
  });

async function repairRedis(redis: RedisRooms, backups: Backups): Promise<number> {
  const repaired = new Set<string>();
  for await (const stored of roomsOf(redis)) {
    const { faults, lostAt } = inspect(stored);
    const id = roomOfResults(stored.id) ?? stored.id;
    const owner = (faults.length > 0 || lostAt) && ((await redis.read(id)) ?? stored);
    const backup = owner && backups.find(stored.id, latestState(owner));
    if (!backup) continue;
    await redis.write(repair(stored, backup, Date.now()).stored);
    repaired.add(id);
  }
  return repaired.size;
}

/** Puts back only what is damaged in a store, and gives the number of rooms. */
export async function restoreDamaged({ data, redis }: Place, file: string): Promise<number> {
  backupSource(file).close();
  if (!redis) return inFolder(data, async () => repairFile(data, Date.now(), file)?.rooms.size ?? 0);
  return using(await redisSource(redis), (store) =>
    using(new Backups([file], new Map()), (backups) => repairRedis(store, backups)),
  );
}
