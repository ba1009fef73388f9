import type Database from 'libsql';
import { statementsOf } from './sqlite-statements.ts';
import type { Replays } from './store.ts';

/** `deleted` is told whenever something has gone that must be wiped from the write-ahead log too. */
export function sqliteReplays(db: Database.Database, deleted: () => void): Replays {
  const { query, change, transaction } = statementsOf(db);
  const entries = query<string>('SELECT entry FROM replays WHERE room = ? ORDER BY number');
  const data = query<ArrayBuffer>('SELECT data FROM replays WHERE room = ? AND number = ?');
  const put = change('REPLACE INTO replays SELECT id, ?2, ?3, ?4 FROM rooms WHERE id = ?1');
  const drop = change('DELETE FROM replays WHERE room = ? AND number = ?');
  const trim = change(
    'DELETE FROM log WHERE room = ?1 AND seq <= ?2 AND seq < (SELECT max(seq) FROM log WHERE room = ?1)',
  );
  async function write(work: () => number): Promise<void> {
    if (transaction(work)) deleted();
  }
  return {
    replays: async (room) => entries(room).map((entry) => JSON.parse(entry)),
    replay: async (room, number) => data(room, number).map((bytes) => Buffer.from(bytes))[0] ?? null,
    putReplay: (room, entry, bytes) => write(() => put(room, entry.number, JSON.stringify(entry), bytes)),
    dropReplay: (room, number) => write(() => drop(room, number)),
    trim: (room, upTo) => write(() => trim(room, upTo)),
  };
}
