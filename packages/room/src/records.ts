import { apply } from '@flipnight/protocol/apply';
import { BLANK_ROOM, type Commit, type Room } from '@flipnight/protocol/room';
import type { Log } from './log.ts';
import { Unreadable } from './unreadable.ts';

/** The format of stored commits and snapshots. Raising it takes a migration in `upgraded`, and a new fixture. */
export const FORMAT = 2;
const PAGE = 2000;

export const makeRecord = (value: object): string => `${FORMAT}:${JSON.stringify(value)}`;

export function parseRecord(record: string): Record<string, unknown> {
  const format = Number.parseInt(record, 10);
  if (format > FORMAT)
    throw new Unreadable('newerFormat', `A record is in format ${format}; this version reads up to ${FORMAT}`);
  try {
    return { ...JSON.parse(record.slice(`${FORMAT}:`.length)) };
  } catch {
    throw new Unreadable('damaged', 'A record is not JSON');
  }
}

export function parseCommits(records: readonly string[], after: number): Commit[] {
  return records.map(parseRecord).map((commit, index) => {
    const seq = after + index + 1;
    if (commit.seq !== seq || !Array.isArray(commit.events))
      throw new Unreadable('damaged', `Commit ${seq} is missing or broken`);
    return commit as unknown as Commit;
  });
}

export function fold(room: Room, commits: readonly Commit[]): Room {
  try {
    return commits.reduce(apply, room);
  } catch (error) {
    throw new Unreadable('damaged', `A commit does not apply: ${error}`);
  }
}

/** The log from a point on, a page at a time. */
export async function* readCommits(log: Log, room: string, from: number): AsyncGenerator<Commit[]> {
  for (let after = from; ; after += PAGE) {
    const records = await log.read(room, after, PAGE);
    yield parseCommits(records, after);
    if (records.length < PAGE) return;
  }
}

/** Format 2 only adds to format 1: kinds of event, and these parts of a room. So old commits are read as they are. */
function upgraded(room: Record<string, unknown>, format: number): Record<string, unknown> {
  const { screens, seatKeys, renewed, struckNames } = BLANK_ROOM;
  return format < 2 ? { ...room, screens, seatKeys, renewed, struckNames } : room;
}

/** The whole log is kept, so a damaged snapshot costs only time. */
async function readSnapshot(log: Log, id: string): Promise<Room> {
  try {
    const record = await log.snapshot(id);
    const room = record ? upgraded(parseRecord(record), Number.parseInt(record, 10)) : {};
    return room.id === id && Object.keys(BLANK_ROOM).every((key) => key in room)
      ? (room as unknown as Room)
      : BLANK_ROOM;
  } catch (error) {
    if (error instanceof Unreadable && error.code === 'damaged') return BLANK_ROOM;
    throw error;
  }
}

/** A room from its snapshot and the log's tail. `see` is shown those commits, and `overlap` more before them. */
export async function loadRoom(log: Log, id: string, overlap = 0, see?: (commit: Commit) => void): Promise<Room> {
  let room = await readSnapshot(log, id);
  for await (const commits of readCommits(log, id, Math.max(0, room.seq - overlap))) {
    if (see) commits.forEach(see);
    room = fold(
      room,
      commits.filter(({ seq }) => seq > room.seq),
    );
  }
  return room;
}
