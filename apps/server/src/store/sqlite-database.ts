import { join } from 'node:path';
import type { Database } from './sqlite-driver.ts';
import { openDatabase } from './sqlite-driver.ts';
import { unlessBroken } from './sqlite-statements.ts';

export const BUSY_MS = 300;

export const databaseIn = (folder: string): string => join(folder, 'flipnight.db');

export const pragma = (db: Database, name: string, schema = 'store'): unknown =>
  (db.prepare(`PRAGMA ${schema}.${name}`).raw().all() as unknown[][])[0]?.[0];

/**
 * The driver's `close` leaves a file open for as long as any statement lives, and Windows cannot rename an open file.
 * Detaching does close it. So each file is attached to a connection that has no file of its own.
 */
export function attach(db: Database, file: string, schema = 'store'): void {
  db.prepare(`ATTACH ? AS ${schema}`).run([file]);
}

export function detach(db: Database, schema = 'store'): void {
  if (db.inTransaction) db.exec('ROLLBACK');
  if (db.prepare('PRAGMA database_list').raw().all().flat().includes(schema)) db.exec(`DETACH ${schema}`);
}

/** Opens a database, and changes nothing in it. One named "" lasts until it is closed. */
export function connect(file: string): Database {
  const db = openDatabase(':memory:');
  // A backup or another tool may hold the file for a moment. On macOS only `fullfsync` makes a sync reach the disk itself.
  db.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON`);
  try {
    attach(db, file);
    return db;
  } catch (error) {
    disconnect(db);
    throw error;
  }
}

export function disconnect(db: Database): void {
  detach(db);
  db.close();
}

export function withFile<Value>(file: string, work: (db: Database) => Value): Value {
  const db = connect(file);
  try {
    return work(db);
  } finally {
    disconnect(db);
  }
}

/** Whether SQLite finds the pages of a table, or of the whole file, in order, and its indexes true. */
export function isWhole(db: Database, table: string | null = null, schema = 'store'): boolean {
  // What it says of a damaged file need not be UTF-8, so that is compared, and never read.
  const sql = "SELECT integrity_check = 'ok' FROM pragma_integrity_check(?, ?) LIMIT 1";
  return unlessBroken(() => db.prepare(sql).raw().all([table, schema]).flat()[0]) === 1;
}
