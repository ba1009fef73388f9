import { checkedRows } from './sqlite-checksums.ts';
import { pragma } from './sqlite-database.ts';
import type { OpenFile } from './sqlite-file.ts';
import { BEATS_KEPT_MS } from './store.ts';

/** Rooms deleted, and pages given back, in one go. Play goes on between two. */
const ROOMS_AT_ONCE = 20;
const PAGES_AT_ONCE = 500;
/** Wiping holds up every room for a moment. So after a log is trimmed it waits for a lull, for up to this long. */
const WIPE_WAITS_MS = 600_000;

/** Gives the sweep that deletes what is past its time, wipes it from the disk, and gives its space back. */
export function makeExpiry(
  { db, statements, emptyWal }: OpenFile,
  now: () => number,
  isQuiet: () => boolean,
): { expire(): Promise<void>; noteDeleted(): void } {
  const { change, transaction } = statements;
  // Nothing is deleted by a time that does not match its checksum.
  const expired = checkedRows(statements, 'rooms', `WHERE keep_until <= ? LIMIT ${ROOMS_AT_ONCE}`);
  const expiredLinks = checkedRows(statements, 'links', 'WHERE keep_until <= ?');
  const dropParts = [
    ...['log', 'lengths', 'replays'].map((table) => change(`DELETE FROM ${table} WHERE room = ?`)),
    change('DELETE FROM rooms WHERE id = ?'),
  ];
  const dropLink = change('DELETE FROM links WHERE link = ?');
  const dropBeats = change('DELETE FROM nodes WHERE at <= ?');
  let walHoldsDeleted = true;
  let trimmedAt: number | null = null;

  const stillOpen = (): Promise<boolean> => new Promise((resolve) => setImmediate(() => resolve(db.open)));

  async function shrink(): Promise<void> {
    for (let left = Number(pragma(db, 'freelist_count')); left > 0; left -= PAGES_AT_ONCE) {
      // The driver runs a statement's first step alone, and each step of this one frees a single page.
      transaction(() => db.exec('PRAGMA store.incremental_vacuum(1);'.repeat(Math.min(left, PAGES_AT_ONCE))));
      if (!(await stillOpen())) return;
    }
  }

  async function expire(): Promise<void> {
    if (trimmedAt !== null && (isQuiet() || now() - trimmedAt > WIPE_WAITS_MS))
      [walHoldsDeleted, trimmedAt] = [true, null];
    // Read once, so that no room outlasts its links.
    const time = now();
    for (let rooms = expired(time); rooms.length > 0; rooms = expired(time)) {
      transaction(() => {
        for (const [id] of rooms) for (const drop of dropParts) drop(id);
      });
      walHoldsDeleted = true;
      if (!(await stillOpen())) return;
    }
    try {
      transaction(() => {
        for (const [, link] of expiredLinks(time)) dropLink(link);
        dropBeats(time - BEATS_KEPT_MS);
      });
      if (walHoldsDeleted) await shrink();
    } finally {
      if (walHoldsDeleted && db.open) walHoldsDeleted = !emptyWal();
    }
  }

  return {
    expire,
    noteDeleted() {
      trimmedAt ??= now();
    },
  };
}
