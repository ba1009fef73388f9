import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'libsql';
import { keepWalShort, type WalKeeper } from './sqlite-wal.ts';

const LAYOUT = 1;

const TABLES = `
  CREATE TABLE IF NOT EXISTS log (room TEXT, seq INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, seq)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, keep_until INTEGER NOT NULL, snapshot TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (keep_until);
  CREATE TABLE IF NOT EXISTS links (link TEXT PRIMARY KEY, room TEXT NOT NULL, keep_until INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS links_by_expiry ON links (keep_until);
  CREATE TABLE IF NOT EXISTS nodes (id TEXT PRIMARY KEY, at INTEGER NOT NULL, ballast BLOB);
  PRAGMA user_version = ${LAYOUT};
`;

/** Node's own recursive mkdir never returns under a folder such as /proc, which says that a new child is missing. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  mkdirSync(path);
}

/** The system drops this lock when the process dies, however it dies. It is a file of its own, so backups can read on. */
function lock(folder: string): Database.Database {
  const file = new Database(join(folder, 'flipnight.lock'));
  try {
    file.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return file;
  } catch (error) {
    file.close();
    throw /locked/.test(String(error)) ? new Error('another Flipnight is using it') : error;
  }
}

export interface OpenFile extends WalKeeper {
  readonly db: Database.Database;
}

/** Opens the database in a data directory, for this process alone. */
export function openFile(folder: string): OpenFile {
  makeFolder(resolve(folder));
  // SQLite's own errors for these would say only "14".
  if (!statSync(folder).isDirectory()) throw new Error('it is not a folder');
  accessSync(folder, constants.W_OK);
  const held = lock(folder);
  try {
    const file = join(folder, 'flipnight.db');
    const db = new Database(file);
    // A backup or another tool may hold the file for a moment.
    db.exec('PRAGMA busy_timeout = 300');
    const [layout = 0] = db.prepare('PRAGMA user_version').raw().get() as number[];
    if (layout > LAYOUT)
      throw new Error(`it is in format ${layout}, and this version of Flipnight reads up to format ${LAYOUT}`);
    // A move dirties a page of its own, so small pages mean less to write. This takes effect only in a new file.
    db.exec('PRAGMA page_size = 1024');
    // Only a backstop, for writes that `keepWalShort` does not count.
    db.exec('PRAGMA wal_autocheckpoint = 40000');
    // FULL syncs the disk before a move is acknowledged, so a power cut loses nothing either.
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLES}`);
    const wal = keepWalShort(db, file);
    return {
      db,
      wrote: wal.wrote,
      async close() {
        await wal.close();
        db.close();
        held.close();
      },
    };
  } catch (error) {
    held.close();
    throw error;
  }
}
