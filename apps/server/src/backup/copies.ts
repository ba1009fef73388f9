// The copies of its rooms that a server keeps in its data folder.

import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { RoomFile } from '../store/sqlite-reader.ts';

const DAY_MS = 86_400_000;
/** One of a Redis that has a damaged room is marked so. */
const BACKUP = /^flipnight-\d{4}-\d\d-\d\d\.db(\.damaged)?$/;

export const filesIn = (folder: string, named: RegExp): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => named.test(name))
    .sort()
    .map((name) => join(folder, name));

export const backupFolder = (data: string): string => join(data, 'backups');

const backupName = (time: number): string => `flipnight-${new Date(time).toISOString().slice(0, 10)}.db`;

/** Each backup takes the place of the last one of its day. */
export const backupFor = (data: string, time: number): string => join(backupFolder(data), backupName(time));

const isAfter = (file: string, time: number): boolean => basename(file, '.damaged') > backupName(time);

/** The newest first. One from a day that has not come was made under a wrong clock, and goes last. */
export function backupsIn(data: string, now: number): string[] {
  const files = filesIn(backupFolder(data), BACKUP).reverse();
  return [...files.filter((file) => !isAfter(file, now)), ...files.filter((file) => isAfter(file, now))];
}

/** Of backups that come newest first, those past their days or their number. The latest whole one always stays. */
export function outdated(backups: readonly string[], days: number, trusted: number): string[] {
  const latestWhole = backups.find((file) => file.endsWith('.db'));
  return backups.filter(
    (file, index) => file !== latestWhole && (index >= days || !isAfter(file, trusted - days * DAY_MS)),
  );
}

export const changedAt = (file: string): number => Math.round(statSync(file).mtimeMs);

/** Backups of formats 1 to 3 do not say. */
export const madeAt = (file: string, { notes }: RoomFile): number => notes.backup?.at ?? changedAt(file);

/** Each holds the rooms from before a restore. */
export const setAsideIn = (data: string): string[] => filesIn(data, /^set-aside-.*\.db$/);

export const damagedCopiesIn = (data: string): string[] => filesIn(data, /^flipnight\.damaged(\.\d+)?\.db$/);

function unused(pathOf: (suffix: string) => string, tries = 1): string {
  const path = pathOf(tries > 1 ? `.${tries}` : '');
  return existsSync(path) ? unused(pathOf, tries + 1) : path;
}

export const newSetAside = (data: string, now: number): string =>
  unused((suffix) =>
    join(data, `set-aside-${new Date(now).toISOString().slice(0, 19).replaceAll(':', '-')}${suffix}.db`),
  );

export const newDamagedCopy = (data: string): string => unused((suffix) => join(data, `flipnight.damaged${suffix}.db`));

export const copiesIn = (data: string): string[] => [
  ...filesIn(backupFolder(data), BACKUP),
  ...setAsideIn(data),
  ...damagedCopiesIn(data),
];

export function deleteCopy(file: string): void {
  for (const part of ['', '-wal', '-shm', '-journal']) rmSync(file + part, { force: true });
}
