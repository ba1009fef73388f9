import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attach, BUSY_MS, connect, databaseIn, detach, disconnect, pragma } from './sqlite-database.ts';
import type { Database } from './sqlite-driver.ts';
import { openDatabase } from './sqlite-driver.ts';
import { type Statements, statementsOf } from './sqlite-statements.ts';
import { upgradeFile } from './sqlite-upgrade.ts';
import { draftOf } from './sqlite-writer.ts';

/** The write-ahead log is copied into the database once it holds this many pages. Every room waits for that, so it is kept short. */
export const WAL_PAGES = 400;

/** Node's own recursive mkdir never returns under a folder such as /proc, which says that a new child is missing. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  mkdirSync(path);
}

const IN_USE = 'another Flipnight is using it';

/** Gives the way to let go. The system does so when the process dies, however it dies. */
export function lock(path: string): () => void {
  const held = openDatabase(path);
  try {
    held.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    held.close();
    throw /locked/.test(String(error)) ? new Error(IN_USE) : error;
  }
  return () => {
    // The driver's `close` alone may leave it held.
    held.exec('ROLLBACK');
    held.close();
  };
}

/** Takes a data directory for this process alone. The lock is a file of its own, so backups can read on. */
export function lockFolder(folder: string): () => void {
  makeFolder(resolve(folder));
  // SQLite's own errors for these would say only "14".
  if (!statSync(folder).isDirectory()) throw new Error('it is not a folder');
  accessSync(folder, constants.W_OK);
  return lock(join(folder, 'flipnight.lock'));
}

export function isInUse(folder: string): boolean {
  try {
    lockFolder(folder)();
    return false;
  } catch (error) {
    return (error as Error).message === IN_USE;
  }
}

/** What to tell an operator if the database is not whole by itself. */
export const filesToKeep = (folder: string): string =>
  `flipnight.db is not whole by itself. Keep flipnight.db-wal with it, in ${folder}; the next start joins the two.`;

export interface OpenFile {
  readonly db: Database;
  readonly statements: Statements;
  /** Lets go of the file while some work replaces it. */
  reopen(meanwhile: () => void): void;
  /** Empties the write-ahead log, which holds old copies of pages. False if a reader, such as a backup, is in the way. */
  emptyWal(): boolean;
  /** It throws if the write-ahead log could not be emptied, as on a full disk. */
  close(): void;
}

/**
 * Opens the database in a data directory. `first` has the file before that, once the folder is locked.
 *
 * Only this connection may checkpoint. The bundled SQLite is older than 3.51.3, and can lose committed pages when a
 * second connection checkpoints while the first commits: the "WAL-reset bug". `npm run chaos` checks for it.
 */
export function openFile(folder: string, first = (): void => {}): OpenFile {
  const unlock = lockFolder(folder);
  const file = databaseIn(folder);
  const db = connect('');

  function open(): void {
    upgradeFile(file);
    attach(db, file);
    // FULL syncs before a move is acknowledged.
    db.exec('PRAGMA store.synchronous = FULL; PRAGMA store.secure_delete = ON');
    db.exec(`PRAGMA store.journal_mode = WAL; PRAGMA wal_autocheckpoint = ${WAL_PAGES}`);
  }

  try {
    detach(db);
    rmSync(draftOf(file), { force: true });
    first();
    open();
  } catch (error) {
    disconnect(db);
    unlock();
    throw error;
  }
  return {
    db,
    statements: statementsOf(db),
    reopen(meanwhile) {
      detach(db);
      try {
        meanwhile();
      } finally {
        open();
      }
    },
    emptyWal() {
      db.exec('PRAGMA busy_timeout = 0');
      try {
        return pragma(db, 'wal_checkpoint(TRUNCATE)') === 0;
      } finally {
        db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
      }
    },
    close() {
      try {
        db.exec('PRAGMA store.wal_checkpoint(TRUNCATE); PRAGMA store.journal_mode = DELETE');
      } catch {
        // If anything is left in the write-ahead log, that is said below.
      }
      disconnect(db);
      unlock();
      if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) throw new Error(filesToKeep(folder));
    },
  };
}
