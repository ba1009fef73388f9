import type { Mended } from '@flipnight/protocol/history/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import { fold, linksOf, makeRecord } from '@flipnight/room/core/records';
import { KEPT_MS } from '@flipnight/room/core/timings';
import {
  indexOfResults,
  lostResult,
  parseResult,
  parseResultsIndex,
  roomOfResults,
} from '@flipnight/room/history/results';
import { has } from '@flipnight/room/hosting/replays';
import { range } from '@flipnight/rules/lists';
import type { StoredRoom } from '../store/store.ts';
import { commitAt, latestState, lengthOf, recordAt, startOfRun } from './inspect.ts';

/** A room as a backup holds it, and when that was made. */
export interface BackedUp {
  readonly stored: StoredRoom;
  readonly at: number;
}

export interface Repaired {
  /** Nothing in it is damaged. */
  readonly stored: StoredRoom;
  /** What its people are told, if anything. */
  readonly mended?: Mended;
  readonly isLost?: boolean;
}

export const between = (after: number, upTo: number): number[] =>
  range(Math.max(0, upTo - after)).map((step) => after + step + 1);

/**
 * Ends a room's log with the news that it was mended, if any. Empty commits stand for any that are lost, up to the log's old
 * length, so that no number is used twice: games, results and strikes are all told apart by theirs.
 */
export function withNotice(stored: StoredRoom, room: Room, oldLength: number, mended: Mended | null): StoredRoom {
  const last = Math.max(room.seq, oldLength) + 1;
  const commits = between(room.seq, last).map(
    (seq): Commit => ({ seq, at: room.at, events: seq === last && mended ? [{ type: 'mended', ...mended }] : [] }),
  );
  const trimmed = startOfRun(stored, room.seq);
  const kept = between(trimmed, room.seq).map((seq) => recordAt(stored, seq));
  return {
    ...stored,
    trimmed,
    records: [...kept, ...commits.map(makeRecord)],
    snapshot: makeRecord(fold(room, commits)),
  };
}

/** False if the room went back after the backup was made, so that the one does not lead to the other. */
function leadsTo(backup: StoredRoom, own: StoredRoom): boolean {
  return between(own.trimmed, lengthOf(own)).every((seq) => {
    const [mine, theirs] = [commitAt(own, seq), commitAt(backup, seq)];
    return seq > lengthOf(backup) ? !has(mine, 'mended') : !mine || !theirs || mine.at === theirs.at;
  });
}

/** The room's own copy and its backup, each with the other's commits where it lacks them. */
function versionsOf(own: StoredRoom, backup: StoredRoom): StoredRoom[] {
  if (!leadsTo(backup, own)) return [own, backup];
  const trimmed = Math.min(own.trimmed, backup.trimmed);
  const records = between(trimmed, Math.max(lengthOf(own), lengthOf(backup))).map((seq) =>
    recordAt(commitAt(own, seq) ? own : backup, seq),
  );
  return [own, backup].map((version) => ({ ...version, trimmed, records }));
}

const unique = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** With the replays and the links that only its backup still has. */
export const withLostParts = (own: StoredRoom, backup: StoredRoom | undefined, now: number): StoredRoom => ({
  ...own,
  replays: unique([...(backup?.replays ?? []), ...own.replays], ({ entry }) => entry.number),
  links: unique(
    [...(backup?.links ?? []).filter(({ keepUntil }) => keepUntil > now), ...own.links],
    ({ link }) => link,
  ),
});

function repairRoom(own: StoredRoom, backup: BackedUp | undefined, now: number): Repaired {
  const versions = (backup ? versionsOf(own, backup.stored) : [own]).map((log) => ({ log, room: latestState(log) }));
  const [{ log = own, room } = {}] = versions.sort((a, b) => (b.room?.seq ?? 0) - (a.room?.seq ?? 0));
  const parts = withLostParts(own, backup?.stored, now);
  // Its links stay, so that its people are told why it does not open.
  if (!room)
    return {
      isLost: true,
      stored: { ...parts, snapshot: makeRecord({ lostAt: now }), trimmed: 0, records: [], replays: [] },
    };

  const { keepUntil } = own;
  const links = unique([...linksOf(room).map((link) => ({ link, keepUntil })), ...parts.links], ({ link }) => link);
  const trimmed = startOfRun(log, room.seq);
  const records = between(trimmed, room.seq).map((seq) => recordAt(log, seq));
  const stored = { id: own.id, keepUntil, snapshot: makeRecord(room), trimmed, records, replays: parts.replays, links };

  const hasLostMoves = Boolean(own.mayLackEnd) || room.seq < lengthOf(own);
  const lacksReplay = [...room.past, ...(room.match ? [room.match] : [])].some(
    ({ number }) => number <= trimmed && !parts.replays.some(({ entry }) => entry.number === number),
  );
  const hasLostMore = trimmed > own.trimmed || records.length === 0 || (own.mayLackReplays && lacksReplay);
  const isFromBackup = backup && room.seq > (latestState(own)?.seq ?? 0);
  const isAsBackedUp = backup && hasLostMoves && room.seq === lengthOf(backup.stored);
  if (!hasLostMoves && !hasLostMore && !isFromBackup) return { stored };
  const mended = { at: now, hasLostMoves, ...((isFromBackup || isAsBackedUp) && { backupAt: backup.at }) };
  return { mended, stored: withNotice(stored, room, lengthOf(own), mended) };
}

/** A result that no backup holds is marked as lost, so that the history can say that one is missing. */
function repairResults(own: StoredRoom, backup: BackedUp | undefined, now: number): Repaired {
  const numbered = [...(backup?.stored.records ?? []), ...own.records].flatMap((record) => {
    const result = parseResult(record);
    return result && 'number' in result ? [{ record, number: result.number }] : [];
  });
  const results = unique(numbered, ({ number }) => number).sort((a, b) => a.number - b.number);
  const count = Math.max(lengthOf(own), parseResultsIndex(own.snapshot)?.count ?? 0, results.length);
  const records = range(count).map((index) => results[index]?.record ?? lostResult(now));
  const last = Math.max(indexOfResults(records).last, parseResultsIndex(own.snapshot)?.last ?? 0);
  const { id, keepUntil } = own;
  return {
    stored: { id, keepUntil, snapshot: makeRecord({ count, last }), trimmed: 0, records, replays: [], links: [] },
  };
}

/** Makes the latest whole room that can be had from what is left of it, and from a backup if there is one. */
export function repair(damaged: StoredRoom, backup: BackedUp | undefined, now: number): Repaired {
  const others = [...damaged.links.map(({ keepUntil }) => keepUntil), backup?.stored.keepUntil ?? 0];
  // A room that has left a trace had not expired, and may have been used since its backup.
  const guess = damaged.links.length > 0 || lengthOf(damaged) === 0 ? Math.max(...others) : 0;
  const own = { ...damaged, keepUntil: damaged.keepUntil || guess || now + KEPT_MS };
  return (roomOfResults(own.id) ? repairResults : repairRoom)(own, backup, now);
}
