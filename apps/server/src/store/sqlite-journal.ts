import { Unreadable } from '@flipnight/room/core/unreadable';
import { checkedRows, checksumOf } from './sqlite-checksums.ts';
import type { OpenFile } from './sqlite-file.ts';
import { asBytes } from './sqlite-statements.ts';

/** A busy room's records are left in the journal for this long, so that many are filed for the price of one. */
const FILE_AFTER_MS = 15_000;
const FILING_MS = 100;
/** Each filing takes this many records more than have come since the last, which bounds how long it holds up play. */
const CATCH_UP_RECORDS = 100;

export interface Addition {
  readonly room: string;
  readonly after: number;
  readonly records: readonly string[];
}

/** A room's records that are in the journal, and not yet in the log. */
interface Unfiled {
  readonly since: number;
  /** How many the log has before them. */
  readonly after: number;
  readonly rows: number[];
}

/**
 * Rooms' logs. Adding to one rewrites several pages of the `log` table, so when many rooms write together, their records go
 * to the end of the `journal` table instead, where they share a page. They are filed by room later.
 */
export interface Journal {
  /** One transaction, within which to `add` and `file`. */
  write<Value>(work: () => Value): Value;
  /** Both say whether the log was as long as the addition expects. `file` goes straight to the log. */
  add(addition: Addition): boolean;
  file(addition: Addition): boolean;
  read(room: string, after: number, most: number): string[];
  /** After the file has been replaced. */
  forget(): void;
  close(): void;
}

export function openJournal({ db, statements }: OpenFile, isQuiet: () => boolean): Journal {
  const { query, texts, rows, change, transaction } = statements;
  const logLength = query<number>('SELECT coalesce(max(seq), 0) FROM log WHERE room = ?');
  const logRows = rows(
    `SELECT ${['room', 'seq', 'record'].map(asBytes)} FROM log WHERE room = ? AND seq > ? ORDER BY seq LIMIT ?`,
  );
  // On another page than the log's end, so that the loss of that shows.
  const storedLength = checkedRows(statements, 'lengths', 'WHERE room = ?');
  const saveLength = change(
    'INSERT INTO lengths VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET length = ?2, checksum = ?3',
  );
  const setLength = (room: string, length: number): number => saveLength(room, length, checksumOf(room, length));
  const addToLog = change('INSERT INTO log VALUES (?, ?, ?)');
  const addRow = change('INSERT INTO journal VALUES (?, ?, ?, ?, ?)');
  const ROWS = 'FROM journal WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id';
  const rowRecords = texts(`SELECT ${asBytes('record')} ${ROWS}`);
  const copyRows = change(`INSERT INTO log SELECT room, seq, record ${ROWS}`);
  const dropRows = change('DELETE FROM journal WHERE id < ?');
  const allRows = checkedRows(statements, 'journal', 'ORDER BY id');

  /** By room, the oldest first. Null until it has been read from the disk. */
  let known: Map<string, Unfiled> | null = null;
  let nextRow = 1;
  let added = 0;
  let timer: NodeJS.Timeout | null = null;

  const lengthOf = (room: string): number => logLength(room)[0] ?? 0;

  /** A row stays until all before it are filed, so the log says which are. A room that has gone has none. */
  function recover(): Map<string, Unfiled> {
    const found = new Map<string, Unfiled>();
    const lengths = new Map<string, number>();
    for (const [room = '', ...numbers] of allRows()) {
      const [seq, row = 0] = numbers.map(Number);
      nextRow = row + 1;
      const after = lengths.get(room) ?? lengthOf(room);
      lengths.set(room, after);
      if (seq === after + 1 && after > 0) found.set(room, { since: -FILE_AFTER_MS, after, rows: [] });
      found.get(room)?.rows.push(row);
    }

    return found;
  }

  function unfiled(): Map<string, Unfiled> {
    known ??= recover();
    return known;
  }

  function fileRoom(room: string): void {
    const entry = unfiled().get(room);
    // The room may have expired meanwhile.
    if (entry && lengthOf(room) === entry.after) {
      copyRows(JSON.stringify(entry.rows));
      setLength(room, entry.after + entry.rows.length);
    }
    unfiled().delete(room);
  }

  /** Files the rooms whose records came before some time, the oldest first, up to about so many records. */
  function fileOldest(before: number, most: number): void {
    const due: string[] = [];
    let records = 0;
    for (const [room, { since, rows }] of unfiled()) {
      if (since > before || records >= most) break;
      due.push(room);
      records += rows.length;
    }
    if (due.length === 0 && unfiled().size > 0) return;
    write(() => {
      due.forEach(fileRoom);
      dropRows(unfiled().values().next().value?.rows[0] ?? nextRow);
    });
  }

  /** After a failed write, what is held in memory may be ahead of the disk. */
  function write<Value>(work: () => Value): Value {
    try {
      return transaction(work);
    } catch (error) {
      known = null;
      fileSoon();
      throw error;
    }
  }

  function fileSoon(): void {
    timer ??= setTimeout(() => {
      timer = null;
      if (!db.open) return;
      try {
        fileOldest(performance.now() - (isQuiet() ? 0 : FILE_AFTER_MS), added * 2 + CATCH_UP_RECORDS);
      } catch {
        // The records are safe where they are. If the disk is at fault, the next append will say so.
      }
      added = 0;
      if (known?.size !== 0) fileSoon();
    }, FILING_MS).unref();
  }

  function add({ room, after, records }: Addition): boolean {
    const entry = unfiled().get(room) ?? { since: performance.now(), after: lengthOf(room), rows: [] };
    if (entry.after + entry.rows.length !== after) return false;
    for (const [index, record] of records.entries()) {
      const seq = after + index + 1;
      addRow(nextRow, room, seq, record, checksumOf(room, seq, nextRow));
      entry.rows.push(nextRow++);
    }
    unfiled().set(room, entry);
    added += records.length;
    fileSoon();
    return true;
  }

  function file({ room, after, records }: Addition): boolean {
    fileRoom(room);
    if (lengthOf(room) !== after) return false;
    for (const [index, record] of records.entries()) addToLog(room, after + index + 1, record);
    setLength(room, after + records.length);
    return true;
  }

  function readFiled(room: string, after: number, most: number): string[] {
    const found = logRows(room, after, most);
    const before = found[0] ? Number(found[0][1]) - 1 : after;
    const isInOrder = found.every(([owner, seq], index) => owner === room && Number(seq) === before + index + 1);
    const endsEarly = found.length < most && before + found.length < Number(storedLength(room)[0]?.[1]);
    if (!isInOrder || endsEarly) throw new Unreadable('damaged', 'Records are missing from a log');
    return found.map(([, , record = '']) => record);
  }

  // A crash may have left some.
  fileSoon();
  return {
    write,
    add,
    file,
    read(room, after, most) {
      const filed = readFiled(room, after, most);
      const entry = unfiled().get(room);
      const wanted = entry?.rows.slice(Math.max(0, after - entry.after)).slice(0, most - filed.length) ?? [];
      const waiting = wanted.length > 0 ? rowRecords(JSON.stringify(wanted)) : [];
      if (waiting.length < wanted.length) throw new Unreadable('damaged', 'Records are missing from the journal');
      return [...filed, ...waiting];
    },
    forget() {
      known = null;
    },
    close() {
      try {
        fileOldest(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
      } catch {
        // The next start files them.
      }
      clearTimeout(timer ?? undefined);
    },
  };
}
