import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { withChecksum } from '@flipnight/room/core/records';
import { entryRecord } from './replay-entry.ts';
import { checksumOf } from './sqlite-checksums.ts';
import { connect, disconnect } from './sqlite-database.ts';
import { type Notes, noteWriter } from './sqlite-notes.ts';
import type { RoomFile } from './sqlite-reader.ts';
import { type Statements, statementsOf } from './sqlite-statements.ts';
import { makeTables } from './sqlite-tables.ts';
import type { StoredRoom } from './store.ts';

/** The rows that both a running store and a whole room's writer add. */
export function rowWriter({ change }: Statements): {
  room(id: string, keepUntil: number, snapshot: string): void;
  link(link: string, room: string, keepUntil: number): void;
  beat(node: string, at: number, ballastBytes?: number): void;
} {
  const room = change('REPLACE INTO rooms VALUES (?, ?, ?, ?)');
  const link = change('REPLACE INTO links VALUES (?, ?, ?, ?)');
  const beat = change('REPLACE INTO nodes VALUES (?, ?, zeroblob(?), ?)');
  return {
    room: (id, keepUntil, snapshot) => room(id, keepUntil, snapshot, checksumOf(id, keepUntil)),
    link: (text, id, keepUntil) => link(text, id, keepUntil, checksumOf(id, text, keepUntil)),
    beat: (node, at, ballastBytes = 0) => beat(node, at, ballastBytes, checksumOf(node, at)),
  };
}

export interface NewFile {
  add(room: StoredRoom): void;
  finish(notes: Notes, beats?: RoomFile['beats']): void;
  /** What was not finished is deleted. */
  close(): void;
}

/** A database that is written from nothing. Records of formats 1 to 3 are given their checksums on the way in. */
export function newRoomFile(file: string): NewFile {
  rmSync(`${file}-journal`, { force: true });
  // It holds the rooms' codes, chat and recovery keys.
  writeFileSync(file, '', { mode: 0o600 });
  const db = connect(file);
  makeTables(db);
  const statements = statementsOf(db);
  const save = rowWriter(statements);
  const addRecord = statements.change('INSERT INTO log VALUES (?, ?, ?)');
  const addLength = statements.change('INSERT INTO lengths VALUES (?, ?, ?)');
  const addReplay = statements.change('REPLACE INTO replays VALUES (?, ?, ?, ?)');
  let isFinished = false;
  db.exec('BEGIN');
  return {
    add({ id, keepUntil, snapshot, trimmed, records, replays, links }) {
      const length = trimmed + records.length;
      save.room(id, keepUntil, withChecksum(snapshot));
      addLength(id, length, checksumOf(id, length));
      for (const [index, record] of records.entries())
        if (record) addRecord(id, trimmed + index + 1, withChecksum(record));
      for (const replay of replays) addReplay(id, replay.entry.number, entryRecord(id, replay), replay.data);
      for (const link of links) save.link(link.link, id, link.keepUntil);
    },
    finish(notes, beats = []) {
      noteWriter(statements)(notes);
      for (const [node, at] of beats) save.beat(node, at);
      db.exec('COMMIT');
      disconnect(db);
      isFinished = true;
    },
    close() {
      if (isFinished) return;
      disconnect(db);
      rmSync(file, { force: true });
    },
  };
}

export function writeRoomFile(file: string, write: (into: NewFile) => void): void {
  const into = newRoomFile(file);
  try {
    write(into);
  } finally {
    into.close();
  }
}

/** Makes a new name in it last through a power cut. */
export function syncFolder(folder: string): void {
  try {
    const handle = openSync(folder, 'r');
    fsyncSync(handle);
    closeSync(handle);
  } catch {
    // Windows, and some shared drives, cannot.
  }
}

/** Where the next database is written. The next start deletes one that a kill has left. */
export const draftOf = (file: string): string => `${file}.new`;

/** In one step, so that a kill leaves the old file or the new. Nothing may have either open. */
export function moveOver(draft: string, file: string): void {
  // SQLite would take the old file's for the new one's.
  for (const part of ['-wal', '-shm', '-journal']) rmSync(file + part, { force: true });
  renameSync(draft, file);
  syncFolder(dirname(file));
}
