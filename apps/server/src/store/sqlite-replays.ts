import { checkedReplay, entryRecord, parseEntry } from './replay-entry.ts';
import { asBytes, type Statements } from './sqlite-statements.ts';
import type { Replays } from './store.ts';

/** `deleted` is told whenever something has gone that must be wiped from the write-ahead log too. */
export function sqliteReplays({ query, texts, change, transaction }: Statements, deleted: () => void): Replays {
  const entries = texts(`SELECT ${asBytes('entry')} FROM replays WHERE room = ? ORDER BY number`);
  const replay = query<Buffer>(`SELECT ${['entry', 'data'].map(asBytes)} FROM replays WHERE room = ? AND number = ?`);
  const put = change('REPLACE INTO replays SELECT id, ?2, ?3, ?4 FROM rooms WHERE id = ?1');
  const drop = change('DELETE FROM replays WHERE room = ? AND number = ?');
  const trim = change(
    'DELETE FROM log WHERE room = ?1 AND seq <= ?2 AND seq < (SELECT max(seq) FROM log WHERE room = ?1)',
  );
  const replace = change('UPDATE log SET record = ?4 WHERE room = ?1 AND seq = ?2 AND record = ?3');
  async function write(work: () => number): Promise<void> {
    if (transaction(work)) deleted();
  }
  return {
    replays: async (room) => entries(room).map(parseEntry),
    async replay(room, number) {
      const [entry, data] = replay(room, number);
      return data ? checkedReplay(room, String(entry), data).data : null;
    },
    putReplay: (room, entry, data) => write(() => put(room, entry.number, entryRecord(room, { entry, data }), data)),
    replace: (room, seq, old, record) => write(() => replace(room, seq, old, record)),
    dropReplay: (room, number) => write(() => drop(room, number)),
    trim: (room, upTo) => write(() => trim(room, upTo)),
  };
}
