import type Database from 'libsql';
import { statementsOf } from '../store/sqlite-statements.ts';
import type { Archive, StoredRoom } from './archive.ts';

/** A data directory's database, or a backup: the two have the same layout. */
export function sqliteArchive(db: Database.Database, close = (): unknown => db.close()): Archive {
  const { query, change } = statementsOf(db);
  const ids = query<string>('SELECT id FROM rooms');
  const roomOf = query('SELECT keep_until, snapshot FROM rooms WHERE id = ?');
  const recordsOf = query<string>('SELECT record FROM log WHERE room = ? ORDER BY seq');
  const allLinks = query<string>('SELECT json_array(room, link, keep_until) FROM links');
  const addRoom = change('INSERT INTO rooms VALUES (?, ?, ?)');
  const addRecord = change('INSERT INTO log VALUES (?, ?, ?)');
  const addLink = change('REPLACE INTO links VALUES (?, ?, ?)');
  const links = new Map<string, StoredRoom['links']>();

  return {
    async ids() {
      // Holds one moment until it is closed, whatever a server writes meanwhile.
      db.exec('BEGIN');
      for (const [room, link, keepUntil] of allLinks().map((row) => JSON.parse(row)))
        links.set(room, [...(links.get(room) ?? []), { link, keepUntil }]);
      return ids();
    },
    async read(id) {
      const [keepUntil, snapshot] = roomOf(id) as [number, string];
      return { id, keepUntil, snapshot, records: recordsOf(id), links: links.get(id) ?? [] };
    },
    async write(rooms) {
      if (db.inTransaction) db.exec('ROLLBACK');
      db.exec('BEGIN IMMEDIATE');
      for await (const room of rooms) {
        addRoom(room.id, room.keepUntil, room.snapshot);
        for (const [index, record] of room.records.entries()) addRecord(room.id, index + 1, record);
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
