import { Unreadable } from '@flipnight/room/unreadable';
import { type OpenFile, pragma } from './sqlite-file.ts';
import { statementsOf } from './sqlite-statements.ts';
import { BEATS_KEPT_MS } from './store.ts';

/** Rooms deleted, and pages given back, in one go. Play goes on between two. */
const ROOMS_AT_ONCE = 20;
const PAGES_AT_ONCE = 500;
/** Wiping holds up every room for a moment. So after a log is trimmed it waits for a lull, for up to this long. */
const WIPE_WAITS_MS = 600_000;

/** Gives the sweep that deletes what is past its time, wipes it from the disk, and gives its space back. */
export function makeExpiry(
  { db, emptyWal }: OpenFile,
  now: () => number,
  isQuiet: () => boolean,
): { expire(): Promise<void>; noteDeleted(): void } {
  const { query, change, transaction } = statementsOf(db);
  const expired = query<string>('SELECT id FROM rooms WHERE keep_until <= ? LIMIT ?');
  const dropRoom = [
    'DELETE FROM log WHERE room = ?',
    'DELETE FROM replays WHERE room = ?',
    'DELETE FROM rooms WHERE id = ?',
  ].map(change);
  const dropLinks = change('DELETE FROM links WHERE keep_until <= ?');
  const dropBeats = change('DELETE FROM nodes WHERE at <= ?');
  /** Rooms that cannot be deleted. Each is tried, and reported, once. */
  const damaged = new Set<string>();
  let walHoldsDeleted = true;
  let trimmedAt: number | null = null;

  const nextRooms = (): string[] => expired(now(), ROOMS_AT_ONCE + damaged.size).filter((room) => !damaged.has(room));
  const freePages = (): number => Number(pragma(db, 'freelist_count'));
  const stillOpen = (): Promise<boolean> => new Promise((resolve) => setImmediate(() => resolve(db.open)));

  function drop(rooms: readonly string[]): void {
    try {
      transaction(() => {
        for (const room of rooms) for (const dropPart of dropRoom) dropPart(room);
      });
      walHoldsDeleted = true;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      for (const room of rooms) rooms.length > 1 ? drop([room]) : damaged.add(room);
    }
  }

  async function shrink(): Promise<void> {
    for (let left = freePages(); left > 0; left -= PAGES_AT_ONCE) {
      // The driver runs a statement's first step alone, and each step of this one frees a single page.
      transaction(() => db.exec('PRAGMA incremental_vacuum(1);'.repeat(Math.min(left, PAGES_AT_ONCE))));
      if (!(await stillOpen())) return;
    }
  }

  async function expire(): Promise<void> {
    const known = damaged.size;
    if (trimmedAt !== null && (isQuiet() || now() - trimmedAt > WIPE_WAITS_MS))
      [walHoldsDeleted, trimmedAt] = [true, null];
    for (let rooms = nextRooms(); rooms.length > 0; rooms = nextRooms()) {
      drop(rooms);
      if (!(await stillOpen())) return;
    }
    try {
      transaction(() => dropLinks(now()) + dropBeats(now() - BEATS_KEPT_MS));
      if (walHoldsDeleted) await shrink();
    } finally {
      if (walHoldsDeleted && db.open) walHoldsDeleted = !emptyWal();
    }
    if (damaged.size > known) throw new Unreadable('damaged', `Damaged rooms: ${[...damaged].slice(known).join(', ')}`);
  }

  return {
    expire,
    noteDeleted() {
      trimmedAt ??= now();
    },
  };
}
