// A restore into a store that is serving, and its undoing.

import { basename } from 'node:path';
import { isPlaying } from '@flipnight/protocol/match/state';
import type { RestorePlan } from '@flipnight/protocol/operator';
import type { Room } from '@flipnight/protocol/room';
import { loadRoom } from '@flipnight/room/core/records';
import { roomOfResults } from '@flipnight/room/history/results';
import { commitAt, inspect, latestState, lengthOf, recordAt } from '../damage/inspect.ts';
import { between, withNotice } from '../damage/repair.ts';
import { isCounted } from '../store/ids.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { type RoomFile, withRoomFile } from '../store/sqlite-reader.ts';
import { draftOf, moveOver, writeRoomFile } from '../store/sqlite-writer.ts';
import type { Store, StoredRoom } from '../store/store.ts';
import { check } from './check.ts';
import { newSetAside } from './copies.ts';
import { backupSource } from './sources.ts';
import { withoutStruck } from './struck.ts';

const MOST_NAMED = 10;

/** What restoring a file would do. It throws if the file is not whole. */
export async function planRestore(store: Store, file: string): Promise<RestorePlan> {
  const [backup, coming] = [backupSource(file), new Set<string>()];
  let latest = 0;
  const findings = await check(backup, ({ id, at }, keepUntil) => {
    latest = Math.max(latest, at);
    if (keepUntil > store.trusted() && isCounted(id)) coming.add(id);
  });
  if (findings.isDamaged) throw new Error(findings.damage().join(' '));
  const present = (await store.rooms(Number.MAX_SAFE_INTEGER)).filter(isCounted);
  const [stay, go] = [present.filter((id) => coming.has(id)), present.filter((id) => !coming.has(id))];
  const named = await Promise.all(
    [...go, ...stay].slice(0, MOST_NAMED).map((id) => loadRoom(store, id).catch(() => [])),
  );
  return {
    go: go.length,
    come: coming.size - stay.length,
    goBack: stay.length,
    backupAt: backup.notes.backup?.at ?? latest,
    rooms: named.flat().map((room) => ({
      id: room.id,
      name:
        room.keeping?.text ||
        ([...room.people, ...(room.challenge?.people ?? [])].find(({ id }) => id === room.host)?.name ?? ''),
      game: room.challenge?.game ?? room.game,
      isPlaying: isPlaying(room),
      goes: !coming.has(room.id),
    })),
  };
}

/** Whether anybody has done anything after a commit. Of commits that have been trimmed, its games and chat tell. */
const wasUsedAfter = (seq: number, stored: StoredRoom, { past, chat }: Room): boolean =>
  Math.max(past.at(-1)?.number ?? 0, chat.at(-1)?.seq ?? 0) > seq ||
  between(seq, lengthOf(stored)).some((later) => commitAt(stored, later)?.by);

/** A room of the backup, as it goes into the store. What has been struck since stays struck. */
function restored(backup: RoomFile, present: RoomFile, id: string, now: number, isUndo: boolean): StoredRoom | null {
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
  if (isUndo && !(latest && wasUsedAfter(state.seq, was, latest))) return withNotice(copy, state, lengthOf(was), null);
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
          const room = restored(backup, present, id, now, isUndo);
          if (room && room.keepUntil > clock.trusted()) draft.add(room);
        }
        const { clock: reading } = present.notes;
        draft.finish({ clock: reading, ...(!isUndo && { restore: { at: now, setAside: basename(setAside) } }) });
      }),
    );
  });
  moveOver(draftOf(database), database);
}
