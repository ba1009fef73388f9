import { statSync } from 'node:fs';
import { withFile } from './sqlite-database.ts';
import { withRoomFile } from './sqlite-reader.ts';
import { LAYOUT, layoutOf } from './sqlite-tables.ts';
import { draftOf, moveOver, writeRoomFile } from './sqlite-writer.ts';

export const isEmpty = (file: string): boolean => !statSync(file, { throwIfNoEntry: false })?.size;

/** Brings a closed database of any earlier layout, or none, to today's. It can be killed at any point. */
export function upgradeFile(file: string): void {
  if (!isEmpty(file) && withFile(file, layoutOf) === LAYOUT) return;
  withRoomFile(file, (old) =>
    writeRoomFile(draftOf(file), (draft) => {
      for (const id of old.ids()) draft.add(old.read(id));
      draft.finish(old.notes, old.beats);
    }),
  );
  moveOver(draftOf(file), file);
}
