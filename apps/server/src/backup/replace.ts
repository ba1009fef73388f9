// A restore into a store that is serving, and its undoing.

import { basename } from 'node:path';
import type { RestorePlan } from '@flipnight/protocol/operator';
import { roomOfResults } from '@flipnight/room/history/results';
import { inspect, latestState, lengthOf, recordAt } from '../damage/inspect.ts';
import { withNotice } from '../damage/repair.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { type RoomFile, withRoomFile } from '../store/sqlite-reader.ts';
import { draftOf, moveOver, writeRoomFile } from '../store/sqlite-writer.ts';
import type { Store, StoredRoom } from '../store/store.ts';
import { check } from './check.ts';
import { newSetAside } from './copies.ts';
import { backupSource } from './sources.ts';
import { withoutStruck } from './struck.ts';

/** What restoring a file would do. It throws if the file is not whole. */
export async function planRestore(store: Store, file: string): Promise<RestorePlan> {
  const coming = new Set<string>();
  const findings = await check(
    backupSource(file),
    ({ id }, keepUntil) => keepUntil > store.trusted() && coming.add(id),
  );
  if (findings.isDamaged) throw new Error(findings.damage().join(' '));
  const present = (await store.rooms(Number.MAX_SAFE_INTEGER)).filter((id) => !roomOfResults(id));
  const goBack = present.filter((id) => coming.has(id)).length;
  return { go: present.length - goBack, come: coming.size - goBack, goBack };
}

/** A room of the backup, as it goes into the store. What has been struck since stays struck. */
function restored(backup: RoomFile, present: RoomFile, id: string, now: number): StoredRoom | null {
  const stored = backup.read(id);
  const owner = roomOfResults(id);
  const { room } = inspect(stored);
  if (room?.isDeleted || !(room || owner)) return null;
  const was = present.read(owner ?? id);
  const latest = latestState(was);
  const copy = latest ? withoutStruck(stored, latest) : stored;
  const isUnchanged = recordAt(was, lengthOf(was)) === recordAt(stored, lengthOf(stored));
  const state = !owner && !isUnchanged && latestState(copy);
  if (!state) return copy;
  return withNotice(copy, state, lengthOf(was), {
    at: now,
    hasLostMoves: true,
    backupAt: backup.notes.backup?.at ?? state.at,
  });
}

/**
 * Sets the rooms of a closed database aside, and puts those of a backup in their place. A kill leaves the old rooms or the new.
 */
export function replaceRooms(data: string, file: string, clock: Pick<Store, 'now' | 'trusted'>, isUndo: boolean): void {
  const [database, now] = [databaseIn(data), clock.now()];
  const setAside = newSetAside(data, now);
  withRoomFile(database, (present) => {
    writeRoomFile(draftOf(setAside), (draft) => {
      for (const id of present.ids()) draft.add(present.read(id));
      draft.finish({ backup: { at: now } });
    });
    moveOver(draftOf(setAside), setAside);
    withRoomFile(file, (backup) =>
      writeRoomFile(draftOf(database), (draft) => {
        for (const id of backup.ids()) {
          const room = restored(backup, present, id, now);
          if (room && room.keepUntil > clock.trusted()) draft.add(room);
        }
        const { clock: reading } = present.notes;
        draft.finish({ clock: reading, ...(!isUndo && { restore: { at: now, setAside: basename(setAside) } }) });
      }),
    );
  });
  moveOver(draftOf(database), database);
}
