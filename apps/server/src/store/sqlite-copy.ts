import { attach, connect, detach, disconnect, isWhole, pragma } from './sqlite-database.ts';
import type { Database } from './sqlite-driver.ts';
import { noteWriter } from './sqlite-notes.ts';
import { asBytes, statementsOf, unlessBroken } from './sqlite-statements.ts';
import { LAYOUT, layoutOf, makeTables } from './sqlite-tables.ts';

// A file that is damaged, or of an earlier layout, is read through a passing copy of all the rows that SQLite can reach.

/** Each table's order on the disk, and the column that names a row's room. */
const TABLES = {
  rooms: { order: ['rowid'], room: 'id' },
  lengths: { order: ['rowid'], room: 'room' },
  links: { order: ['1'] },
  log: { order: ['1', '2'], room: 'room' },
  replays: { order: ['rowid'], room: 'room' },
  journal: { order: ['rowid'] },
  nodes: { order: ['rowid'] },
  notes: { order: ['rowid'] },
} satisfies Record<string, { order: string[]; room?: string }>;

export type Table = keyof typeof TABLES;

export const ROOM_IDS = `SELECT ${asBytes('id')} FROM
  (SELECT id FROM rooms UNION SELECT room FROM lengths UNION SELECT room FROM log)`;

export interface Copy {
  readonly db: Database;
  readonly isOld: boolean;
  /** Whether its server stopped in good order, which leaves nothing in the journal. */
  readonly wasClosed: boolean;
  /** Those from which rows may be missing. */
  readonly damaged: ReadonlySet<Table>;
}

const MOST_ROWS = 2 ** 26;

// A damaged key can be the same as a sound row's. The journal's checksums will tell the two apart, and a commit names its own place.
const UNKEY_JOURNAL =
  'CREATE TABLE store.loose AS SELECT * FROM journal; DROP TABLE journal; ALTER TABLE loose RENAME TO journal';
const PREFER_TRUE_PLACE = `ON CONFLICT DO UPDATE SET record = excluded.record WHERE instr(excluded.record, '{"seq":' || seq || ',')`;

function columnsOf(db: Database, table: string, schema: string): number {
  return Number(statementsOf(db).query('SELECT count(*) FROM pragma_table_info(?, ?)')(table, schema)[0]);
}

/** Copies some rows, and says whether it met no damage. If it does, it copies those on either side of that. */
function copyRows(db: Database, table: Table, where: string, ...values: unknown[]): boolean {
  const added = ', NULL'.repeat(Math.max(0, columnsOf(db, table, 'store') - columnsOf(db, table, 'source')));
  const onConflict = table === 'log' ? PREFER_TRUE_PLACE : '';
  function copier(direction: string): (count: number, from: number) => number | undefined {
    const order = TABLES[table].order.map((column) => `${column} ${direction}`);
    const select = `SELECT *${added} FROM source.${table} ${where} ORDER BY ${order} LIMIT ? OFFSET ?`;
    const insert = statementsOf(db).change(`INSERT OR IGNORE INTO store.${table} ${select} ${onConflict}`);
    return (count, from) => unlessBroken(() => insert(...values, count, from));
  }
  if (copier('ASC')(-1, 0) !== undefined) return true;
  // A statement that fails copies nothing, so this looks for the most that can be had, by halves.
  for (const copy of ['ASC', 'DESC'].map(copier))
    for (let [done, count] = [0, copy(1, 0) === undefined ? 0 : MOST_ROWS]; count >= 1; count /= 2)
      if (copy(count, done) !== undefined) done += count;
  return false;
}

function copyTables(db: Database, file: string): Omit<Copy, 'db'> {
  // So that SQLite reads on in a file that is cut short, or that has one broken definition.
  db.exec('PRAGMA writable_schema = ON');
  attach(db, file, 'source');
  const isOld = layoutOf(db, 'source') < LAYOUT;
  const has = (table: string): boolean => columnsOf(db, table, 'source') > 0;
  const tables = (Object.keys(TABLES) as Table[]).filter((table) => !isOld || has(table));
  const damaged = tables.filter((table) => !copyRows(db, table, '') || !isWhole(db, table, 'source'));
  const { texts } = statementsOf(db);
  // A room's own rows may lie between two damaged pages, or have their true key only in an index.
  for (const id of damaged.length > 0 ? texts(ROOM_IDS)() : [])
    for (const [table, about] of damaged.map((each) => [each, TABLES[each]] as const))
      if ('room' in about) copyRows(db, table, `WHERE ${about.room} = ?`, id);
  // Layout 3 had the clock's reading in a table of its own.
  const [reading] =
    unlessBroken(texts(`SELECT ${asBytes('reading')} FROM source.clock WHERE json_valid(reading)`)) ?? [];
  if (reading) noteWriter(statementsOf(db))({ clock: JSON.parse(reading) });
  return {
    isOld,
    wasClosed: pragma(db, 'journal_mode', 'source') !== 'wal',
    damaged: new Set(damaged),
  };
}

/** It lasts until it is closed. Of a file that will not open, it is empty. */
export function readableCopy(file: string): Copy {
  const db = connect('');
  try {
    makeTables(db);
    db.exec(UNKEY_JOURNAL);
    const found = unlessBroken(() => copyTables(db, file));
    detach(db, 'source');
    return { db, isOld: false, wasClosed: false, damaged: new Set(Object.keys(TABLES) as Table[]), ...found };
  } catch (error) {
    detach(db, 'source');
    disconnect(db);
    throw error;
  }
}
