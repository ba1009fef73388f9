import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'libsql';

/** 2 adds the journal, and the table of replays, with which come logs that have been trimmed. */
const LAYOUT = 2;
/** The write-ahead log is copied into the database once it holds this many pages. Every room waits for that, so it is kept short. */
export const WAL_PAGES = 400;
const BUSY_MS = 300;
const INCREMENTAL = 2;

const TABLES = `
  CREATE TABLE IF NOT EXISTS log (room TEXT, seq INTEGER, record TEXT NOT NULL, PRIMARY KEY (room, seq)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS journal (id INTEGER PRIMARY KEY, room TEXT NOT NULL, seq INTEGER NOT NULL, record TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, keep_until INTEGER NOT NULL, snapshot TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (keep_until);
  CREATE TABLE IF NOT EXISTS links (link TEXT PRIMARY KEY, room TEXT NOT NULL, keep_until INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS links_by_expiry ON links (keep_until);
  CREATE TABLE IF NOT EXISTS replays (room TEXT, number INTEGER, entry TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (room, number));
  CREATE TABLE IF NOT EXISTS nodes (id TEXT PRIMARY KEY, at INTEGER NOT NULL, ballast BLOB);
  PRAGMA user_version = ${LAYOUT};
`;

export const databaseIn = (folder: string): string => join(folder, 'flipnight.db');

export const isDamage = (error: unknown): boolean => /^SQLITE_CORRUPT/.test(String((error as { code?: string }).code));

export const pragma = (db: Database.Database, name: string): unknown =>
  (db.prepare(`PRAGMA ${name}`).raw().all() as unknown[][])[0]?.[0];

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

/** Opens a database of ours, or an empty one, and changes nothing in it. */
export function connect(file: string): Database.Database {
  const db = new Database(file);
  // A backup or another tool may hold the file for a moment.
  db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  const layout = Number(pragma(db, 'user_version'));
  if (layout > LAYOUT)
    throw new Error(`it is in format ${layout}, and this version of Flipnight reads up to format ${LAYOUT}`);
  return db;
}

export function makeTables(db: Database.Database): void {
  // It takes effect only in a new file.
  db.exec(`PRAGMA auto_vacuum = ${INCREMENTAL}`);
  // FULL syncs before a move is acknowledged. On macOS only `fullfsync` makes a sync reach the disk itself.
  db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON');
  db.exec(`PRAGMA secure_delete = ON; ${TABLES}`);
}

/** For work that a later try can make up for. If the disk is at fault, the next write will say so. */
function attempt(db: Database.Database, sql: string): void {
  try {
    db.exec(sql);
  } catch {}
}

export interface OpenFile {
  readonly db: Database.Database;
  /** Empties the write-ahead log, which holds old copies of pages. False if a reader, such as a backup, is in the way. */
  emptyWal(): boolean;
  close(): void;
}

/**
 * Opens the database in a data directory, for this process alone.
 *
 * Only this connection may checkpoint. The bundled SQLite is older than 3.51.3, and can lose committed pages when a
 * second connection checkpoints while the first commits: the "WAL-reset bug". `npm run chaos` checks for it.
 */
export function openFile(folder: string): OpenFile {
  makeFolder(resolve(folder));
  // SQLite's own errors for these would say only "14".
  if (!statSync(folder).isDirectory()) throw new Error('it is not a folder');
  accessSync(folder, constants.W_OK);
  const held = lock(folder);
  try {
    const db = connect(databaseIn(folder));
    makeTables(db);
    // A file from version 1.0 cannot shrink, and holds deleted text, until it has been rewritten once.
    if (pragma(db, 'auto_vacuum') !== INCREMENTAL) attempt(db, 'VACUUM');
    db.exec(`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = ${WAL_PAGES}`);
    return {
      db,
      emptyWal() {
        db.exec('PRAGMA busy_timeout = 0');
        try {
          return pragma(db, 'wal_checkpoint(TRUNCATE)') === 0;
        } finally {
          db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
        }
      },
      close() {
        // The driver keeps a connection open while its statements live, so closing alone would leave the log behind.
        attempt(db, 'PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE');
        db.close();
        held.close();
      },
    };
  } catch (error) {
    held.close();
    throw error;
  }
}
