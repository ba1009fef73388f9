import { apply } from '@flipnight/protocol/apply';
import { BLANK_ROOM, type Commit, type Room } from '@flipnight/protocol/room';
import { range } from '@flipnight/rules/lists';
import { checksum } from './checksum.ts';
import type { Log } from './log.ts';
import { RECEIPTS_RELOADED, Receipts, type Saved } from './receipts.ts';
import { Gap, Unreadable, unlessDamaged } from './unreadable.ts';
import { ALWAYS_STORED, upgradeCommit, upgradeRoom } from './upgrade.ts';

/** The format of stored commits and snapshots. Raising it takes a migration in `upgrade.ts`, and a new fixture. */
export const FORMAT = 4;
const PAGE = 2000;

// A record is its format, a colon, a checksum of the format and the JSON, and the JSON: `4:0a1b2c3d{"seq":1}`.

const JSON_AT = '4:0a1b2c3d'.length;
const WITHOUT_CHECKSUM = /^[1-3]:\{/;

const headOf = (format: number, json: string): string => `${format}:${checksum(json, format)}`;
const formatOf = (record: string): number => Number.parseInt(record, 10);

export function makeRecord(value: object): string {
  const json = JSON.stringify(value);
  return headOf(FORMAT, json) + json;
}

/** Formats 1 to 3 were written with no checksum. Any other record is left as it is. */
export const withChecksum = (record: string): string =>
  WITHOUT_CHECKSUM.test(record) ? headOf(formatOf(record), record.slice(2)) + record.slice(2) : record;

function checkedJson(record: string): string {
  if (WITHOUT_CHECKSUM.test(record)) return record.slice(2);
  const [format, json] = [formatOf(record), record.slice(JSON_AT)];
  if (format <= FORMAT && record.startsWith(headOf(format, json))) return json;
  // One flipped bit makes a 4 a 5, but the checksum is then still that of a 4.
  const isOurs = range(FORMAT).some((index) => record.slice(2, JSON_AT) === checksum(json, index + 1));
  if (format > FORMAT && /^\d\d?:/.test(record) && !isOurs)
    throw new Unreadable('newerFormat', `A record is in format ${format}; this version reads up to ${FORMAT}`);
  throw new Unreadable('damaged', 'A record does not match its checksum');
}

/** Gives the record, or throws if it is damaged. One of a later release is not. */
export function checkRecord(record: string): string {
  try {
    checkedJson(record);
  } catch (error) {
    if ((error as Unreadable).code === 'damaged') throw error;
  }
  return record;
}

export function parseRecord(record: string): Record<string, unknown> {
  const json = checkedJson(record);
  try {
    return JSON.parse(json);
  } catch {
    throw new Unreadable('damaged', 'A record is not JSON');
  }
}

export function parseCommits(records: readonly string[], after: number): Commit[] {
  return records.map((record, index) => {
    const commit = parseRecord(record);
    const seq = after + index + 1;
    if (index === 0 && Number(commit.seq) > seq) throw new Gap(seq);
    if (commit.seq !== seq || !Array.isArray(commit.events))
      throw new Unreadable('damaged', `Commit ${seq} is missing or broken`);
    return upgradeCommit(commit as unknown as Commit, formatOf(record));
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

interface Snapshot {
  readonly room: Room;
  /** Format 1 has none. */
  readonly receipts?: readonly Saved[] | undefined;
}

/** Undefined if it is damaged. */
export function parseSnapshot(record: string, id: string, filed: readonly string[] = []): Snapshot | undefined {
  const { receipts, ...room } = unlessDamaged(() => parseRecord(record)) ?? {};
  const isWhole = ALWAYS_STORED.every((key) => typeof room[key] === typeof BLANK_ROOM[key]);
  const results = filed.map((result) => unlessDamaged(() => parseRecord(result)) ?? {});
  return room.id === id && isWhole
    ? { room: upgradeRoom(room, formatOf(record), results), receipts: receipts as Saved[] | undefined }
    : undefined;
}

/** A damaged snapshot counts as none, so the log is read from its start, if that is still there. */
export async function readSnapshot(log: Log, id: string): Promise<Snapshot & { readonly isDamaged?: boolean }> {
  const record = await log.snapshot(id);
  // Before format 4, some of tonight's results lay only in a kept room's log of them.
  const filed = record && formatOf(record) < 4 ? await log.read(`${id}-results`, 0, 1e9) : [];
  return (record && parseSnapshot(record, id, filed)) || { room: BLANK_ROOM, isDamaged: record !== null };
}

/** All that leads to a room, and must last as long as it does. */
export const linksOf = ({ links, audienceCode, challenge }: Room): string[] => [
  ...Object.values(links ?? {}),
  ...(audienceCode ? [audienceCode] : []),
  ...(challenge ? [challenge.link] : []),
];

/** The receipts of the commits just behind a snapshot. A damaged one costs only its receipt. */
async function recall(log: Log, { id, seq }: Room, receipts: Receipts): Promise<void> {
  for (const record of await log.read(id, Math.max(0, seq - RECEIPTS_RELOADED), RECEIPTS_RELOADED))
    try {
      receipts.note(parseRecord(record) as unknown as Commit);
    } catch {}
}

/** A room from its snapshot and the log's tail. It starts again if another node trims the log between the two. */
export async function loadRoom(log: Log, id: string, receipts = new Receipts(), tries = 3): Promise<Room> {
  let { room, receipts: saved, isDamaged } = await readSnapshot(log, id);
  if (saved) receipts.restore(saved);
  else if (room.seq) await recall(log, room, receipts);
  try {
    for await (const commits of readCommits(log, id, room.seq)) {
      for (const commit of commits) receipts.note(commit);
      room = fold(room, commits);
    }
    if (isDamaged && room.seq === 0) throw new Unreadable('damaged', 'Its snapshot and its log are both lost');
    return room;
  } catch (error) {
    if (error instanceof Gap && tries > 1) return loadRoom(log, id, receipts, tries - 1);
    throw error;
  }
}
