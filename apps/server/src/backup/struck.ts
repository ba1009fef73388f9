import { isDeepStrictEqual } from 'node:util';
import { scrubPast } from '@flipnight/protocol/chat/strikes';
import type { Room } from '@flipnight/protocol/room';
import { makeRecord, parseSnapshot } from '@flipnight/room/core/records';
import { resultWithoutStruck, roomOfResults } from '@flipnight/room/history/results';
import { commitAt, latestState } from '../damage/inspect.ts';
import { restruck, strikesOf } from '../rooms/replay-file.ts';
import type { StoredRoom } from '../store/store.ts';

export const hasStrikes = ({ struck, struckNames }: Room): boolean => struck.length + struckNames.length > 0;

/** An earlier state of a room, as if all that was struck later had been struck by then. */
function struckAsIn(room: Room, later: Room): Room {
  const known = new Set(room.struck.map((mark) => JSON.stringify(mark)));
  const names = later.struckNames
    .map((name) => ({ ...name, seq: Math.min(name.seq, room.seq) }))
    .filter(({ person, seq }) => !room.struckNames.some((own) => own.person === person && own.seq >= seq));
  const struck = later.struck.filter((mark) => !known.has(JSON.stringify(mark)));
  return {
    ...scrubPast(room, { ...later, struck, struckNames: names }),
    struck: [...room.struck, ...struck],
    struckNames: [...room.struckNames.filter(({ person }) => !names.some((name) => name.person === person)), ...names],
  };
}

/** A copy of a room, or of its results, less all that is struck in `latest`. A server does the same to its replays. */
export function withoutStruck(stored: StoredRoom, latest: Room): StoredRoom {
  if (!hasStrikes(latest)) return stored;
  if (roomOfResults(stored.id))
    return { ...stored, records: stored.records.map((record) => resultWithoutStruck(record, latest)) };
  const [saved, room] = [parseSnapshot(stored.snapshot, stored.id)?.room, latestState(stored)];
  const isUpToDate = saved && isDeepStrictEqual(struckAsIn(saved, latest), saved);
  return {
    ...stored,
    snapshot: isUpToDate || !room ? stored.snapshot : makeRecord(struckAsIn(room, latest)),
    records: stored.records.map((_, index) => {
      const commit = commitAt(stored, stored.trimmed + index + 1);
      return commit ? makeRecord(scrubPast(commit, latest)) : '';
    }),
  };
}

/** The same, and its replays too. */
export async function whollyWithoutStruck(original: StoredRoom, latest: Room): Promise<StoredRoom> {
  const stored = withoutStruck(original, latest);
  const room = hasStrikes(latest) && stored.replays.length > 0 && latestState(stored);
  if (!room) return stored;
  const strikes = strikesOf(room);
  const replays = [];
  for (const { entry, data } of stored.replays)
    replays.push({ entry: { ...entry, strikes }, data: entry.strikes === strikes ? data : await restruck(data, room) });
  return { ...stored, replays };
}
