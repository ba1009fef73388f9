import type Database from 'libsql';
import AsyncDatabase from 'libsql/promise';

/** Appends between two emptyings. Each leaves a page or two in the write-ahead log. */
export const EMPTY_WAL_AFTER = 8000;
const COPY = 'PRAGMA wal_checkpoint(PASSIVE)';

export interface WalKeeper {
  wrote(appends: number): void;
  close(): Promise<void>;
}

/**
 * Copies the write-ahead log into the database on another thread. Left to itself, SQLite does that inside a commit,
 * and every room waits for it.
 */
export function keepWalShort(db: Database.Database, file: string): WalKeeper {
  const background = new AsyncDatabase(file, {});
  let written = 0;
  let emptying: Promise<void> | null = null;

  async function empty(): Promise<void> {
    try {
      // Only a pass that no commit overtakes syncs the database, which is the slow part. The later ones are short enough.
      await background.exec(`PRAGMA synchronous = FULL; ${COPY}; ${COPY}; ${COPY}`);
      // The log starts again only once all of it is copied, which includes the few pages written meanwhile.
      db.exec(COPY);
    } catch {
      // Nothing is lost: it is all still in the log. If the disk is at fault, the next write will say so.
    }
    emptying = null;
  }

  return {
    wrote(appends) {
      written += appends;
      if (written < EMPTY_WAL_AFTER || emptying) return;
      written = 0;
      emptying = empty();
    },
    async close() {
      await emptying;
      background.close();
    },
  };
}
