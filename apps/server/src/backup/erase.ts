import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { roomOfResults } from '@flipnight/room/history/results';
import { inspect } from '../damage/inspect.ts';
import { openUnlessNewer, type RoomFile } from '../store/sqlite-reader.ts';
import { draftOf, moveOver, newRoomFile } from '../store/sqlite-writer.ts';
import type { StoredRoom } from '../store/store.ts';
import { changedAt, deleteCopy } from './copies.ts';
import type { Erasures } from './erasures.ts';
import { using } from './sources.ts';
import { whollyWithoutStruck } from './struck.ts';

/** For a copy that cannot be rewritten. It goes if it may hold anything of one of the rooms. */
export function deleteIfItHolds(file: string, erasures: Erasures): void {
  const holds = (part: string): boolean => {
    const bytes = existsSync(part) && readFileSync(part);
    return bytes && [...erasures.keys()].some((id) => bytes.includes(id));
  };
  if (erasures.size > 0 && (holds(file) || holds(`${file}-wal`))) deleteCopy(file);
}

/** The rooms that must change, each with what takes its place. */
async function changesTo(
  copy: RoomFile,
  erasures: Erasures,
  expiredBy?: number,
): Promise<Map<string, StoredRoom | null>> {
  const changes = new Map<string, StoredRoom | null>();
  for (const id of copy.ids()) {
    const erasure = erasures.get(roomOfResults(id) ?? id);
    if (!erasure && !expiredBy) continue;
    const stored = copy.read(id);
    if (erasure === 'deleted' || stored.keepUntil <= (expiredBy ?? -1)) changes.set(id, null);
    else if (erasure) {
      const { faults, isNewer } = inspect(stored);
      const rewritten = faults.length > 0 || isNewer ? null : await whollyWithoutStruck(stored, erasure);
      if (!isDeepStrictEqual(rewritten, stored)) changes.set(id, rewritten);
    }
  }
  return changes;
}

/** Writes a copy anew, without what was deleted or struck. Given a time, expired rooms go too, and then an empty file. */
export async function eraseFrom(file: string, erasures: Erasures, expiredBy?: number): Promise<void> {
  if (erasures.size === 0 && !expiredBy) return;
  const at = new Date(changedAt(file));
  const opened = openUnlessNewer(file);
  if (!opened) return deleteIfItHolds(file, erasures);
  const outcome = await using(opened, async (copy) => {
    if (copy.isDamaged) return 'damaged';
    const changes = await changesTo(copy, erasures, expiredBy);
    if (changes.size === 0) return 'unchanged';
    const left = copy.ids().filter((id) => changes.get(id) !== null);
    if (left.length === 0 && expiredBy) return 'empty';
    await using(newRoomFile(draftOf(file)), async (draft) => {
      for (const id of left) draft.add(changes.get(id) ?? copy.read(id));
      draft.finish(copy.notes, copy.beats);
    });
    return 'rewritten';
  });
  if (outcome === 'damaged') deleteIfItHolds(file, erasures);
  if (outcome === 'empty') deleteCopy(file);
  if (outcome !== 'rewritten') return;
  utimesSync(draftOf(file), at, at);
  moveOver(draftOf(file), file);
}
