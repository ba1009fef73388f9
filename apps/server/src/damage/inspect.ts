import { BLANK_ROOM, type Commit, type Room } from '@flipnight/protocol/room';
import { fold, linksOf, parseCommits, parseRecord, parseSnapshot } from '@flipnight/room/core/records';
import { Unreadable, unlessDamaged } from '@flipnight/room/core/unreadable';
import { parseResult, parseResultsIndex, roomOfResults } from '@flipnight/room/history/results';
import type { StoredRoom } from '../store/store.ts';

export interface Inspection {
  /** As far as it can be read. A log of results has none. */
  readonly room?: Room | undefined;
  /** What is damaged now. */
  readonly faults: readonly string[];
  /** When a repair found no backup for something that was damaged. */
  readonly lostAt?: number | undefined;
  /** A later release wrote it, so it must be left as it is. */
  readonly isNewer?: boolean;
}

/** How many records have ever been added to it. */
export const lengthOf = ({ trimmed, records }: StoredRoom): number => trimmed + records.length;

export const recordAt = ({ trimmed, records }: StoredRoom, seq: number): string => records[seq - trimmed - 1] ?? '';

export function commitAt(stored: StoredRoom, seq: number): Commit | undefined {
  const record = recordAt(stored, seq);
  return record ? unlessDamaged(() => parseCommits([record], seq - 1))?.[0] : undefined;
}

const savedState = ({ snapshot, id }: StoredRoom): Room | undefined => parseSnapshot(snapshot, id)?.room;

/** The room as of the last commit that follows from its snapshot, or else from the start of its log. */
export function latestState(stored: StoredRoom, saved = savedState(stored)): Room | undefined {
  let room = saved ?? BLANK_ROOM;
  for (let next: Room | undefined = room; next; ) {
    room = next;
    const commit = commitAt(stored, room.seq + 1);
    next = commit && unlessDamaged(() => fold(room, [commit]));
  }
  return room.id === stored.id ? room : undefined;
}

/** How many commits come before the unbroken run that leads up to one. */
export function startOfRun(stored: StoredRoom, seq: number): number {
  let before = seq;
  while (commitAt(stored, before)) before--;
  return before;
}

const found = (faults: Record<string, unknown>): string[] => Object.keys(faults).filter((fault) => faults[fault]);

function inspectRoom(stored: StoredRoom): Inspection {
  const saved = savedState(stored);
  const room = latestState(stored, saved);
  if (!room) {
    const { lostAt } = unlessDamaged(() => parseRecord(stored.snapshot)) ?? {};
    return typeof lostAt === 'number' ? { faults: [], lostAt } : { faults: ['it does not open'] };
  }
  return {
    room,
    lostAt: room.mended && room.mended.backupAt === undefined ? room.mended.at : undefined,
    faults: found({
      'its last moves cannot be read': room.seq < lengthOf(stored),
      'its last moves may be missing': stored.mayLackEnd,
      'earlier moves cannot be read': startOfRun(stored, room.seq) > stored.trimmed || room.seq > lengthOf(stored),
      'a replay may be missing': stored.mayLackReplays,
      'its snapshot cannot be read': !saved || !stored.keepUntil,
      'a link to it is missing':
        !room.isDeleted && linksOf(room).some((link) => !stored.links.some((known) => known.link === link)),
    }),
  };
}

function inspectResults(stored: StoredRoom): Inspection {
  const tally = parseResultsIndex(stored.snapshot);
  const read = stored.records.flatMap((record) => parseResult(record) ?? []);
  const unreadable = Math.max(lengthOf(stored), tally?.count ?? 0) - read.length;
  return {
    lostAt: read.flatMap((result) => ('lostAt' in result ? result.lostAt : [])).at(-1),
    faults: found({
      [`${unreadable} of its results cannot be read`]: unreadable,
      'the count of its results cannot be read': !tally || !stored.keepUntil,
    }),
  };
}

/** Reads all of a room, as a server and its visitors would. */
export function inspect(stored: StoredRoom): Inspection {
  try {
    return roomOfResults(stored.id) ? inspectResults(stored) : inspectRoom(stored);
  } catch (error) {
    if (error instanceof Unreadable && error.code === 'newerFormat') return { faults: [], isNewer: true };
    throw error;
  }
}
