import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { CHECKPOINT_MS } from '@flipnight/room/core/timings';
import { Unreadable, unlessDamaged } from '@flipnight/room/core/unreadable';
import { range } from '@flipnight/rules/lists';
import { checkedReplay } from './replay-entry.ts';
import { type CheckedTable, matchesChecksum, selectChecked } from './sqlite-checksums.ts';
import { type Copy, ROOM_IDS, readableCopy } from './sqlite-copy.ts';
import { connect, disconnect, isWhole } from './sqlite-database.ts';
import type { Database } from './sqlite-driver.ts';
import { type Notes, readNotes } from './sqlite-notes.ts';
import { asBytes, statementsOf, unlessBroken } from './sqlite-statements.ts';
import { hasItsTables, LAYOUT, layoutOf } from './sqlite-tables.ts';
import type { Source, StoredRoom } from './store.ts';

/** Whole rooms, from a data directory's database or from a backup: the two have the same layout. */
export interface RoomFile extends Source {
  /** Every room of which there is any trace. */
  ids(): readonly string[];
  read(id: string): StoredRoom;
  /** False if nothing at all can be read of it. */
  readonly opens: boolean;
  readonly notes: Notes;
  readonly beats: readonly (readonly [node: string, at: number])[];
}

const LONGEST_LOG = 1_000_000;

/** Records by their places. One past a gap, beyond the log's known length, has had its place damaged. */
function inOrder(filed: string[][], unfiled: string[][], length?: number): Pick<StoredRoom, 'trimmed' | 'records'> {
  const bySeq = new Map([...unfiled, ...filed].map(([seq, record = '']) => [Number(seq), record]));
  const places = filed.map(([seq]) => Number(seq)).filter((seq) => Number.isInteger(seq) && seq > 0);
  let end = length ?? places.findLast((seq) => seq < (places[0] ?? 0) + LONGEST_LOG) ?? 0;
  while (bySeq.has(end + 1)) end++;
  const trimmed = Math.min((places[0] ?? Number.POSITIVE_INFINITY) - 1, Math.max(0, end - 1));
  return { trimmed, records: range(end - trimmed).map((index) => bySeq.get(trimmed + index + 1) ?? '') };
}

function readRooms({ db, isOld, wasClosed, damaged }: Copy, hasDamagedPages: boolean): RoomFile {
  const statements = statementsOf(db);
  const { query, texts, rows } = statements;
  const mismatched = new Set<CheckedTable>();
  /** By their first column, and less those that do not match their checksums. */
  function grouped(table: CheckedTable, others?: readonly string[]): Map<string, string[][]> {
    const groups = new Map<string, string[][]>();
    for (const row of rows(selectChecked(table, others))()) {
      const [key = '', ...rest] = row;
      if (isOld || matchesChecksum(table, row)) groups.get(key)?.push(rest) ?? groups.set(key, [rest]);
      else mismatched.add(table);
    }
    return groups;
  }
  const [expiries, lengths, links] = [grouped('rooms'), grouped('lengths'), grouped('links')];
  const journal = grouped('journal', ['record']);
  const beats = [...grouped('nodes')].map(([node, [row]]) => [node, Number(row?.[0])] as const);
  const snapshotOf = texts(`SELECT ${asBytes('snapshot')} FROM rooms WHERE id = ?`);
  const recordsOf = rows(`SELECT ${['seq', 'record'].map(asBytes)} FROM log WHERE room = ? ORDER BY seq`);
  const replaysOf = query<Buffer>(`SELECT ${['entry', 'data'].map(asBytes)} FROM replays WHERE room = ?`);

  const lastBeat = beats.reduce((latest, [, at]) => Math.max(latest, at), 0);
  const hasLostUnfiled = !wasClosed && (damaged.has('journal') || mismatched.has('journal'));
  /** A room in use is given a snapshot at least this often. */
  const wasBusy = (snapshot: string): boolean =>
    Number(/"at":(\d+)/.exec(snapshot)?.[1] ?? lastBeat) >= lastBeat - 2 * CHECKPOINT_MS;

  function read(id: string): StoredRoom {
    const [snapshot = ''] = snapshotOf(id);
    const length = lengths.get(id)?.map(([stored]) => Number(stored))[0];
    const unfiled = (journal.get(id) ?? []).map(([seq = '', , record = '']) => [seq, record]);
    const log = inOrder(recordsOf(id), unfiled, length);
    const parts = replaysOf(id);
    const replays = range(parts.length / 2).flatMap(
      (row) => unlessDamaged(() => checkedReplay(id, String(parts[row * 2]), parts[row * 2 + 1] as Buffer)) ?? [],
    );
    return {
      id,
      keepUntil: Number(expiries.get(id)?.[0]?.[0] ?? 0),
      snapshot,
      ...log,
      replays,
      links: (links.get(id) ?? []).map(([link = '', until]) => ({ link, keepUntil: Number(until) })),
      mayLackEnd: (length === undefined && damaged.has('log')) || (hasLostUnfiled && wasBusy(snapshot)),
      // What seems to have been trimmed into replays may have been on a damaged page.
      mayLackReplays:
        replays.length < parts.length / 2 || (log.trimmed > 0 && (damaged.has('replays') || damaged.has('log'))),
    };
  }

  const [ids, notes] = [texts(ROOM_IDS)(), readNotes(statements)];
  return {
    isDamaged: hasDamagedPages || mismatched.size > 0,
    ids: () => ids,
    opens: !hasDamagedPages || ids.length + beats.length + Object.keys(notes).length > 0,
    read,
    notes,
    beats,
    close: () => disconnect(db),
  };
}

const WRITE_VERSION_AT = 18;

/** With one byte of its header above 2, SQLite reads a file, finds nothing wrong, and will not write to it. */
function isMarkedReadOnly(file: string): boolean {
  const [handle, byte] = [openSync(file, 'r'), Buffer.alloc(1)];
  readSync(handle, byte, 0, 1, WRITE_VERSION_AT);
  closeSync(handle);
  return byte.readUInt8() > 2;
}

function stateOf(db: Database): 'sound' | 'old' | 'damaged' {
  const isOld = layoutOf(db) < LAYOUT;
  if (!isWhole(db)) return 'damaged';
  if (isOld) return unlessBroken(statementsOf(db).query('SELECT 1 FROM rooms LIMIT 1')) ? 'old' : 'damaged';
  return hasItsTables(db) ? 'sound' : 'damaged';
}

/** It only reads, and holds one moment until it is closed, whatever a server writes meanwhile. */
export function openRoomFile(file: string): RoomFile {
  const db = existsSync(file) && isMarkedReadOnly(file) ? undefined : unlessBroken(() => connect(file));
  let state: ReturnType<typeof stateOf> | undefined;
  try {
    db?.exec('BEGIN');
    state = db && unlessBroken(() => stateOf(db));
  } finally {
    if (db && state !== 'sound') disconnect(db);
  }
  if (db && state === 'sound') return readRooms({ db, isOld: false, wasClosed: false, damaged: new Set() }, false);
  return readRooms(readableCopy(file), state !== 'old');
}

/** Null for a file of a later release. */
export function openUnlessNewer(file: string): RoomFile | null {
  try {
    return openRoomFile(file);
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

export function withRoomFile<Value>(file: string, work: (rooms: RoomFile) => Value): Value {
  const rooms = openRoomFile(file);
  try {
    return work(rooms);
  } finally {
    rooms.close();
  }
}
