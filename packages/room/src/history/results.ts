import { scrubPast } from '@flipnight/protocol/chat/strikes';
import type { GameResult } from '@flipnight/protocol/night/state';
import type { Room } from '@flipnight/protocol/room';
import type { Log } from '../core/log.ts';
import { makeRecord, parseRecord } from '../core/records.ts';
import { unlessDamaged } from '../core/unreadable.ts';
import { upgradeResult } from '../core/upgrade.ts';

// A room's finished games lie in a log of their own. So they outlive its replays, weigh nothing on its snapshots, and
// every store, its backups and its expiry serve them as they do a room.

const SUFFIX = '-results';
const ALL = 1e9;

/** Whose results a log holds, if it is not a room's own. */
export const roomOfResults = (id: string): string | null => (id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : null);

/** Stands in the place of a result that damage has taken. */
export const lostResult = (lostAt: number): string => makeRecord({ lostAt });

export function parseResult(record: string): GameResult | { readonly lostAt: number } | undefined {
  const result = unlessDamaged(() => parseRecord(record));
  const isResult = typeof result?.number === 'number' && Array.isArray(result.lines);
  return isResult || typeof result?.lostAt === 'number' ? (result as unknown as GameResult) : undefined;
}

const resultsAmong = (records: readonly string[]): GameResult[] =>
  records.map(parseResult).filter((result) => result !== undefined && 'lines' in result);

/** The snapshot of a log of results: its length, and the number of its latest game. */
interface ResultsIndex {
  readonly count: number;
  readonly last: number;
}

export function parseResultsIndex(snapshot: string | null): ResultsIndex | undefined {
  const { count, last } = (snapshot && unlessDamaged(() => parseRecord(snapshot))) || {};
  return typeof count === 'number' && typeof last === 'number' ? { count, last } : undefined;
}

export const indexOfResults = (records: readonly string[]): ResultsIndex => ({
  count: records.length,
  last: resultsAmong(records).at(-1)?.number ?? 0,
});

/** Stores those of the room's latest games that are not stored yet, and keeps them all until then. */
export async function fileResults(log: Log, { id, past }: Pick<Room, 'id' | 'past'>, keepUntil: number): Promise<void> {
  // Where another node files first, the append fails, and there is that much less to do.
  for (let tries = 0; tries < 3; tries++) {
    const { count, last } =
      parseResultsIndex(await log.snapshot(id + SUFFIX)) ?? indexOfResults(await log.read(id + SUFFIX, 0, ALL));
    const fresh = past.filter(({ number, isPartial }) => number > last && !isPartial);
    const snapshot = makeRecord({ count: count + fresh.length, last: fresh.at(-1)?.number ?? last });
    if (await log.append(id + SUFFIX, count, fresh.map(makeRecord), { snapshot, links: [], keepUntil })) return;
  }
}

/** The same record, unless it holds something that has been struck. */
export function resultWithoutStruck(record: string, room: Room): string {
  const result = parseResult(record);
  if (!result || !('number' in result)) return record;
  const scrubbed = scrubPast({ seq: result.number, result }, room).result;
  return JSON.stringify(scrubbed) === JSON.stringify(result) ? record : makeRecord(scrubbed);
}

export async function strikeFromResults(
  log: Pick<Log, 'read'> & { replace(room: string, seq: number, old: string, record: string): Promise<void> },
  room: Room,
): Promise<void> {
  for (const [index, old] of (await log.read(room.id + SUFFIX, 0, ALL)).entries()) {
    const record = resultWithoutStruck(old, room);
    if (record !== old) await log.replace(room.id + SUFFIX, index + 1, old, record);
  }
}

export interface Results {
  readonly results: readonly GameResult[];
  readonly unreadable: number;
}

export async function readResults(log: Log, id: string): Promise<Results> {
  const tally = parseResultsIndex(await log.snapshot(id + SUFFIX));
  const records = await log.read(id + SUFFIX, 0, ALL);
  const results = resultsAmong(records).map((result) => upgradeResult(result, id));
  return { results, unreadable: Math.max(tally?.count ?? 0, records.length) - results.length };
}
