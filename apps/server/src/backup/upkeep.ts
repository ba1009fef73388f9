// One round of work on a server's copies. It runs in a process of its own, since reading every room would hold up play.

import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Room } from '@flipnight/protocol/room';
import { LATELY_MS } from '../damage/findings.ts';
import { lock, makeFolder } from '../store/sqlite-file.ts';
import { openRoomFile } from '../store/sqlite-reader.ts';
import { backUpInto, removePartials } from './backup.ts';
import { check } from './check.ts';
import {
  backupFolder,
  backupFor,
  backupsIn,
  changedAt,
  damagedCopiesIn,
  deleteCopy,
  filesIn,
  outdated,
  setAsideIn,
} from './copies.ts';
import { deleteIfItHolds, eraseFrom } from './erase.ts';
import { type Erasures, pendingErasures } from './erasures.ts';
import { type Place, redisSource, using } from './sources.ts';
import { hasStrikes } from './struck.ts';

export interface Round {
  readonly now: number;
  readonly trusted: number;
  /** How many days of backups to keep. With 0, this round makes none, and deletes none. */
  readonly days: number;
}

/** Other nodes delete and strike too. Redis lists the deletions, and the latest backup shows the strikes. */
async function erasuresOnRedis(url: string, latest: string): Promise<Erasures> {
  const deleted = await using(await redisSource(url), (redis) => redis.deleted());
  const erasures = new Map<string, Room | 'deleted'>(deleted.map((id) => [id, 'deleted']));
  await check(openRoomFile(latest), (room) =>
    hasStrikes(room) ? erasures.set(room.id, room) : erasures.delete(room.id),
  );
  return erasures;
}

/** Gives the damage that it found. On SQLite it then keeps no backup, since the server repairs the store first. */
async function backUpToday(place: Place, { now, trusted, days }: Round): Promise<string[]> {
  const { data, redis } = place;
  const today = backupFor(data, now);
  makeFolder(backupFolder(data));
  const { findings, file } = await backUpInto(backupFolder(data), place, now, ({ needsRepair }) =>
    needsRepair ? (redis ? `${today}.damaged` : null) : today,
  );
  if (file) {
    utimesSync(file, new Date(now), new Date(now));
    for (const old of outdated(backupsIn(data, now), days, trusted)) deleteCopy(old);
    const erasures = redis && (await erasuresOnRedis(redis, file));
    if (erasures) for (const backup of backupsIn(data, now)) await eraseFrom(backup, erasures);
  }
  return findings.needsRepair ? findings.damage(false) : [];
}

async function tidy(data: string, { now, trusted }: Round): Promise<void> {
  const { rooms, forget } = pendingErasures(data);
  removePartials(backupFolder(data));
  // What a kill has left half written.
  for (const draft of [
    ...filesIn(backupFolder(data), /^(flipnight-.*|latest)\.new$/),
    ...filesIn(data, /^set-aside-.*\.new$/),
  ])
    deleteCopy(draft);
  for (const file of damagedCopiesIn(data))
    if (trusted - changedAt(file) > LATELY_MS) deleteCopy(file);
    else deleteIfItHolds(file, rooms);
  for (const file of setAsideIn(data)) await eraseFrom(file, rooms, trusted);
  for (const file of backupsIn(data, now)) await eraseFrom(file, rooms);
  forget();
}

/** Erases from every copy what has been deleted or struck, deletes old copies, and backs up. Gives any damage found. */
export async function upkeep(place: Place, round: Round): Promise<string[]> {
  makeFolder(place.data);
  // A round may outlive a server that is killed.
  const unlock = lock(join(place.data, 'backups.lock'));
  try {
    await tidy(place.data, round);
    return round.days > 0 ? await backUpToday(place, round) : [];
  } finally {
    unlock();
  }
}
