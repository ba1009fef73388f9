import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Room } from '@flipnight/protocol/room';
import { roomOfResults } from '@flipnight/room/history/results';
import { Findings } from '../damage/findings.ts';
import { repair } from '../damage/repair.ts';
import { databaseIn } from '../store/sqlite-database.ts';
import { openRoomFile } from '../store/sqlite-reader.ts';
import { moveOver, type NewFile, newRoomFile } from '../store/sqlite-writer.ts';
import type { Source, StoredRoom } from '../store/store.ts';
import { check } from './check.ts';
import { filesIn } from './copies.ts';
import { type Place, roomsOf, storeSource, using } from './sources.ts';
import { whollyWithoutStruck } from './struck.ts';

const PARTIAL = /^flipnight-backup\.(\d+)\.partial(-journal)?$/;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** What this backup, and any that were killed, have left in a folder. */
export function removePartials(folder: string): void {
  for (const file of filesIn(folder, PARTIAL)) {
    const pid = Number(PARTIAL.exec(basename(file))?.[1]);
    if (pid === process.pid || !isAlive(pid)) rmSync(file, { force: true });
  }
}

/** Every room that opens, made whole, and without what has been deleted or struck. */
export async function* wholeRooms(source: Source, findings: Findings, now: number): AsyncGenerator<StoredRoom> {
  let latest: Room | undefined;
  for await (const stored of roomsOf(source)) {
    const { room, faults, isNewer } = findings.inspect(stored);
    const owner = roomOfResults(stored.id);
    if (!owner || owner !== latest?.id) latest = room;
    if (isNewer || latest?.isDeleted || !(room || owner)) continue;
    const whole = faults.length > 0 ? repair(stored, undefined, now).stored : stored;
    yield latest ? await whollyWithoutStruck(whole, latest) : whole;
  }
}

async function copy(source: Source, into: NewFile, now: number): Promise<Findings> {
  const findings = new Findings(source.isDamaged);
  for await (const room of wholeRooms(source, findings, now)) into.add(room);
  into.finish({ backup: { at: now } });
  return findings;
}

/** Copies the store into a folder, and reads the copy back. `nameFor` then says where it goes, if anywhere. */
export async function backUpInto(
  folder: string,
  place: Place,
  now: number,
  nameFor: (findings: Findings) => string | null,
): Promise<{ readonly findings: Findings; readonly file: string | null }> {
  const partial = join(folder, `flipnight-backup.${process.pid}.partial`);
  removePartials(folder);
  try {
    const findings = await using(await storeSource(place), (source) =>
      using(newRoomFile(partial), (into) => copy(source, into, now)),
    );
    const readBack = await check(openRoomFile(partial));
    if (readBack.rooms !== findings.rooms || readBack.isDamaged)
      throw new Error(`the copy does not read back as it was written, so check the disk that holds ${folder}`);
    const file = nameFor(findings);
    if (file) moveOver(partial, file);
    return { findings, file };
  } finally {
    removePartials(folder);
  }
}

/** An earlier backup is never replaced by one that may lack something which it holds. */
export function backUp(place: Place, file: string): ReturnType<typeof backUpInto> {
  const database = databaseIn(place.data);
  if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  if (existsSync(file) && statSync(file).isDirectory()) throw new Error(`${file} is a folder; name a file`);
  if (!place.redis && existsSync(file) && existsSync(database) && realpathSync(file).startsWith(realpathSync(database)))
    throw new Error(`${file} is part of the database itself`);
  return backUpInto(dirname(file), place, Date.now(), ({ isDamaged, hasLoss }) =>
    (isDamaged || hasLoss) && existsSync(file) ? `${file}.damaged` : file,
  );
}
