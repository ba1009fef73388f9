import { copyFileSync } from 'node:fs';
import type { Repair } from '@flipnight/protocol/operator';
import { roomOfResults } from '@flipnight/room/history/results';
import { backupsIn, newDamagedCopy } from '../backup/copies.ts';
import { pendingErasures } from '../backup/erasures.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { type RoomFile, withRoomFile } from '../store/sqlite-reader.ts';
import { isEmpty } from '../store/sqlite-upgrade.ts';
import { draftOf, moveOver, writeRoomFile } from '../store/sqlite-writer.ts';
import { Backups } from './backups.ts';
import { inspect, latestState } from './inspect.ts';
import { type Repaired, repair, withLostParts } from './repair.ts';

/** The file as it is goes to one side, for anybody who can get more out of it. */
export function keepDamagedFile(data: string): void {
  const [file, copy] = [databaseIn(data), newDamagedCopy(data)];
  for (const part of ['', '-wal']) if (!isEmpty(file + part)) copyFileSync(file + part, copy + part);
}

export interface FileRepair extends Repair {
  /** The rooms that were written anew. */
  readonly rooms: ReadonlySet<string>;
}

function writeRepaired(draft: string, live: RoomFile, backups: Backups, now: number, triesAgain: boolean): FileRepair {
  const traced = new Set(live.ids());
  const unreadable = !live.opens;
  const newest = live.isDamaged ? backups.newest() : undefined;
  if (unreadable && !newest) throw new Error('nothing in the database can be read, and there is no backup');
  const rooms = new Set<string>();
  const report = {
    at: now,
    backupAt: (unreadable && newest?.at) || null,
    wentBack: 0,
    lost: 0,
    mayLackRooms: unreadable,
  };

  function repaired(id: string): Repaired | null {
    const own = traced.has(id) ? live.read(id) : { ...live.read(id), mayLackEnd: true };
    const { faults, lostAt, isNewer, room } = inspect(own);
    const needsRepair = faults.length > 0 || (triesAgain && lostAt !== undefined);
    if (isNewer || room?.isDeleted || !(needsRepair || live.isDamaged)) return { stored: own };
    const backup = backups.find(id, room ?? latestState(live.read(roomOfResults(id) ?? id)));
    if (!needsRepair) return { stored: withLostParts(own, backup?.stored, now) };
    // A flipped bit in a row's key makes a room that never was.
    if (!backup && !room && !own.keepUntil && own.links.length === 0 && !traced.has(roomOfResults(id) ?? ''))
      return null;
    if (backup) rooms.add(roomOfResults(id) ?? id);
    return repair(own, backup, now);
  }

  writeRoomFile(draft, (into) => {
    for (const id of new Set([...traced, ...(newest?.ids ?? [])])) {
      const { stored, mended, isLost } = repaired(id) ?? {};
      if (stored) into.add(stored);
      report.lost += Number(isLost === true);
      report.wentBack += Number(mended?.hasLostMoves === true);
      if (mended?.backupAt) report.backupAt = Math.min(mended.backupAt, report.backupAt ?? mended.backupAt);
    }
    // With no beats, each game's clock stops at its last commit, which is right for a room that went back.
    into.finish({ ...live.notes, repair: report });
  });
  return { ...report, rooms };
}

/**
 * Reads all of a data directory's closed database. If anything is damaged, it writes the file anew, with help from the
 * directory's backups. Given a backup, it uses that, and for what earlier repairs lost too. It can be killed at any point.
 */
export function repairFile(data: string, now: number, given?: string): FileRepair | null {
  const file = databaseIn(data);
  const files = given ? [given] : backupsIn(data, now);
  const backups = new Backups(files, pendingErasures(data).rooms);
  try {
    if (isEmpty(file) && !backups.newest()) return null;
    const done = withRoomFile(file, (live) => {
      const needs = live.ids().some((id) => {
        const { faults, lostAt } = inspect(live.read(id));
        return faults.length > 0 || (given && lostAt);
      });
      return live.isDamaged || needs ? writeRepaired(draftOf(file), live, backups, now, Boolean(given)) : null;
    });
    if (!done) return null;
    keepDamagedFile(data);
    moveOver(draftOf(file), file);
    return done;
  } finally {
    backups.close();
  }
}
