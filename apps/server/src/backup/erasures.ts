// What has been deleted or struck, and may still be in a copy. Each is a small file, which outlives a kill and a damaged database.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Room } from '@flipnight/protocol/room';
import { parseCommits, parseSnapshot } from '@flipnight/room/core/records';
import { roomOfResults } from '@flipnight/room/history/results';
import { has } from '@flipnight/room/hosting/replays';
import { makeFolder } from '../store/sqlite-file.ts';
import { syncFolder } from '../store/sqlite-writer.ts';
import type { Store } from '../store/store.ts';
import { filesIn } from './copies.ts';

/** By room: that it is deleted, or else the room as of its latest strike. */
export type Erasures = ReadonlyMap<string, Room | 'deleted'>;

const folderIn = (data: string): string => join(data, 'to-erase');

export const hasErasures = (data: string): boolean => filesIn(folderIn(data), /./).length > 0;

export function pendingErasures(data: string): { readonly rooms: Erasures; forget(): void } {
  const files = filesIn(folderIn(data), /./);
  const rooms = new Map<string, Room | 'deleted'>();
  // In the order of their names, which puts a room's deletion after its strikes.
  for (const file of files) {
    const [id = '', kind] = basename(file).split('.');
    const erasure = kind === 'deleted' ? kind : parseSnapshot(readFileSync(file, 'utf8'), id)?.room;
    if (erasure) rooms.set(id, erasure);
  }
  return {
    rooms,
    forget() {
      for (const file of files) rmSync(file, { force: true });
    },
  };
}

interface Listener {
  hasCopies(): boolean;
  appended(isErasure: boolean): void;
}

/** A store that notes each deletion and strike on the disk, before it is stored and acknowledged. */
export function notingErasures(store: Store, data: string, { hasCopies, appended }: Listener): Store {
  function note(room: string, after: number, records: readonly string[], snapshot: string): boolean {
    const commits = roomOfResults(room) ? [] : parseCommits(records, after);
    const isDeleted = commits.some((commit) => has(commit, 'deleted'));
    const isErasure = isDeleted || commits.some((commit) => has(commit, 'struck') || has(commit, 'namesStruck'));
    if (!isErasure || !hasCopies()) return false;
    const file = join(folderIn(data), `${room}.${isDeleted ? 'deleted' : String(after).padStart(12, '0')}`);
    makeFolder(folderIn(data));
    writeFileSync(file, isDeleted ? '' : snapshot, { mode: 0o600, flush: true });
    for (const folder of [folderIn(data), data]) syncFolder(folder);
    return true;
  }
  return {
    ...store,
    async append(room, after, records, checkpoint) {
      // Both come with a snapshot.
      const isErasure = checkpoint !== undefined && note(room, after, records, checkpoint.snapshot);
      const isStored = await store.append(room, after, records, checkpoint);
      appended(isErasure);
      return isStored;
    },
  };
}
