import { Unreadable } from '@flipnight/room/core/unreadable';
import { connect, disconnect, pragma } from './sqlite-database.ts';
import type { Database } from './sqlite-driver.ts';
import { asBytes, statementsOf } from './sqlite-statements.ts';

/** A file of an earlier layout is read through `sqlite-copy.ts`, and written anew. Each layout only added tables and columns. */
export const LAYOUT = 4;
/** The layout again, in another field of the file's header, so that a flipped bit in one cannot pass for another release's. */
const STAMP = 0x464c_5000 + LAYOUT;

/** Records and replays carry their own checksums. `checksum` covers the columns that say whose they are, and for how long. */
const TABLES = `
  CREATE TABLE store.log (room TEXT, seq INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, seq)) WITHOUT ROWID;
  CREATE TABLE store.lengths (room TEXT PRIMARY KEY, length INTEGER NOT NULL, checksum INTEGER);
  CREATE TABLE store.journal (id INTEGER PRIMARY KEY, room TEXT NOT NULL, seq INTEGER NOT NULL, record TEXT NOT NULL, checksum INTEGER);
  CREATE TABLE store.rooms (id TEXT PRIMARY KEY, keep_until INTEGER NOT NULL, snapshot TEXT NOT NULL, checksum INTEGER);
  CREATE INDEX store.rooms_by_expiry ON rooms (keep_until);
  CREATE TABLE store.links (link TEXT PRIMARY KEY, room TEXT NOT NULL, keep_until INTEGER NOT NULL, checksum INTEGER) WITHOUT ROWID;
  CREATE INDEX store.links_by_expiry ON links (keep_until);
  CREATE TABLE store.replays (room TEXT, number INTEGER, entry TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (room, number));
  CREATE TABLE store.nodes (id TEXT PRIMARY KEY, at INTEGER NOT NULL, ballast BLOB, checksum INTEGER);
  CREATE TABLE store.notes (name TEXT PRIMARY KEY, record TEXT NOT NULL);
`;

/** The columns that each table's `checksum` covers. */
export const CHECKED = {
  lengths: ['room', 'length'],
  journal: ['room', 'seq', 'id'],
  rooms: ['id', 'keep_until'],
  links: ['room', 'link', 'keep_until'],
  nodes: ['id', 'at'],
} as const;

export function makeTables(db: Database): void {
  db.exec(`PRAGMA store.auto_vacuum = INCREMENTAL; BEGIN; ${TABLES}
    PRAGMA store.user_version = ${LAYOUT}; PRAGMA store.application_id = ${STAMP}; COMMIT`);
}

/** It throws if a later release wrote the file. */
export function layoutOf(db: Database, schema = 'store'): number {
  const layout = Number(pragma(db, 'user_version', schema));
  const changed = layout ^ LAYOUT;
  const isOneBitOff = (changed & (changed - 1)) === 0;
  if (isOneBitOff && pragma(db, 'application_id', schema) === STAMP) return LAYOUT;
  if (layout <= LAYOUT) return layout;
  throw new Unreadable(
    'newerFormat',
    `it is in format ${layout}, and this version of Flipnight reads up to format ${LAYOUT}`,
  );
}

const definitionsIn = (db: Database): string[] =>
  statementsOf(db).texts(`SELECT ${asBytes('sql')} FROM store.sqlite_schema`)();

/** Whether a file of today's layout still defines its tables as they were made. */
export function hasItsTables(db: Database): boolean {
  const blank = connect(':memory:');
  makeTables(blank);
  const [made, found] = [definitionsIn(blank), definitionsIn(db)];
  disconnect(blank);
  return made.every((definition) => found.includes(definition));
}
