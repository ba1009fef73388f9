import { item, range } from '@flipnight/rules/lists';
import type Database from 'libsql';
import { pragma } from '../store/sqlite-file.ts';
import { statementsOf } from '../store/sqlite-statements.ts';
import type { Archive, StoredRoom } from './archive.ts';

/** A data directory's database, or a backup: the two have the same layout. */
export function sqliteArchive(db: Database.Database, close = (): unknown => db.close()): Archive {
  const { query, change } = statementsOf(db);
  const ids = query<string>('SELECT id FROM rooms');
  const roomOf = query('SELECT keep_until, snapshot FROM rooms WHERE id = ?');
  const recordsOf = query<string>('SELECT record FROM log WHERE room = ? ORDER BY seq');
  const firstOf = query<number>('SELECT coalesce(min(seq), 1) FROM log WHERE room = ?');
  // A file of layout 1 has neither of these tables, and is read as it is.
  const journal =
    pragma(db, 'table_info(journal)') === undefined
      ? () => []
      : query<string | number>('SELECT room, seq, record FROM journal ORDER BY id');
  const hasReplays = pragma(db, 'table_info(replays)') !== undefined;
  const replaysOf = hasReplays
    ? query<string | ArrayBuffer>('SELECT entry, data FROM replays WHERE room = ?')
    : () => [];
  const allLinks = query<string>('SELECT json_array(room, link, keep_until) FROM links');
  const addRoom = change('INSERT INTO rooms VALUES (?, ?, ?)');
  const addRecord = change('INSERT INTO log VALUES (?, ?, ?)');
  const addLink = change('REPLACE INTO links VALUES (?, ?, ?)');
  const links = new Map<string, StoredRoom['links']>();

  const unfiled = new Map<string, Map<number, string>>();
  return {
    async ids() {
      // Holds one moment until it is closed, whatever a server writes meanwhile.
      db.exec('BEGIN');
      for (const [room, link, keepUntil] of allLinks().map((row) => JSON.parse(row)))
        links.set(room, [...(links.get(room) ?? []), { link, keepUntil }]);
      const parts = journal();
      for (let at = 0; at < parts.length; at += 3) {
        const [room, seq, record] = parts.slice(at, at + 3) as [string, number, string];
        unfiled.set(room, (unfiled.get(room) ?? new Map()).set(seq, record));
      }
      return ids();
    },
    async read(id) {
      const [keepUntil, snapshot] = roomOf(id) as [number, string];
      const parts = replaysOf(id);
      const replays = range(parts.length / 2).map((row) => ({
        entry: JSON.parse(parts[row * 2] as string),
        data: Buffer.from(parts[row * 2 + 1] as ArrayBuffer),
      }));
      const trimmed = item(firstOf(id), 0) - 1;
      const records = recordsOf(id);
      for (const [seq, record] of unfiled.get(id) ?? []) if (seq === trimmed + records.length + 1) records.push(record);
      return { id, keepUntil, snapshot, replays, trimmed, records, links: links.get(id) ?? [] };
    },
    async write(rooms) {
      if (db.inTransaction) db.exec('ROLLBACK');
      db.exec('BEGIN IMMEDIATE');
      const addReplay = change('INSERT INTO replays VALUES (?, ?, ?, ?)');
      for await (const room of rooms) {
        for (const { entry, data } of room.replays) addReplay(room.id, entry.number, JSON.stringify(entry), data);
        addRoom(room.id, room.keepUntil, room.snapshot);
        for (const [index, record] of room.records.entries()) addRecord(room.id, room.trimmed + index + 1, record);
        for (const { link, keepUntil } of room.links) addLink(link, room.id, keepUntil);
      }
      db.exec('COMMIT');
    },
    close() {
      if (db.inTransaction) db.exec('ROLLBACK');
      close();
    },
  };
}
