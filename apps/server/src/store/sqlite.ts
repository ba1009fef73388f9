import { LONG_AGO } from '@flipnight/room/core/ledger';
import type { Checkpoint, Notice } from '@flipnight/room/core/log';
import { Unreadable } from '@flipnight/room/core/unreadable';
import { MACHINE, machineClock, type Sources } from './clock.ts';
import { groupCommit } from './group-commit.ts';
import { checkedRows, checksumOf } from './sqlite-checksums.ts';
import { makeExpiry } from './sqlite-expiry.ts';
import { openFile } from './sqlite-file.ts';
import type { Addition } from './sqlite-journal.ts';
import { openJournal } from './sqlite-journal.ts';
import { type Notes, noteWriter, readNotes } from './sqlite-notes.ts';
import { sqliteReplays } from './sqlite-replays.ts';
import { asBytes } from './sqlite-statements.ts';
import { rowWriter } from './sqlite-writer.ts';
import { RESERVATION_MS, type Store } from './store.ts';

const LULL_MS = 50;
/** After a failed write, a beat must find this much room, or a full disk would pass for a healthy one. */
const BALLAST_BYTES = 65_536;

interface Append extends Addition {
  readonly checkpoint: Checkpoint | undefined;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Whatever begins a log or comes with a snapshot is filed at once, so that trimming and expiry need not look in the journal. */
const canWait = ({ after, records, checkpoint }: Append): boolean => after > 0 && records.length > 0 && !checkpoint;

export interface SqliteStore extends Store {
  notes(): Notes;
  /** Lets go of the file while some work replaces it. Whatever was read from the store before must be read again. */
  reopen(meanwhile: () => void): void;
}

/** `first` has the file before it is opened, once the folder is locked. */
export function openSqlite(folder: string, time: Sources = MACHINE, first?: () => void): SqliteStore {
  const file = openFile(folder, first);
  const { statements } = file;
  const { texts, change } = statements;
  const [lastBeat] = statements.query<number>('SELECT at FROM nodes ORDER BY at DESC LIMIT 1')();
  const { reading, ...clock } = machineClock(time, readNotes(statements).clock, lastBeat);
  const saveNotes = noteWriter(statements);
  const saveClock = (): void => saveNotes({ clock: reading() });

  const save = rowWriter(statements);
  const addLink = change('INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)');
  const dropLinksTo = change('DELETE FROM links WHERE room = ?');
  const roomRow = checkedRows(statements, 'rooms', 'WHERE id = ?', ['snapshot']);
  const lengthRow = checkedRows(statements, 'lengths', 'WHERE room = ?');
  const linkRow = checkedRows(statements, 'links', 'WHERE link = ?');
  const beatRow = checkedRows(statements, 'nodes', 'WHERE id = ?');
  const latest = texts(`SELECT ${asBytes('id')} FROM rooms WHERE keep_until > ? ORDER BY keep_until DESC LIMIT ?`);

  const isQuiet = (): boolean => group.sinceLastMs() > LULL_MS;
  const journal = openJournal(file, isQuiet);
  const { expire, noteDeleted } = makeExpiry(file, clock.trusted, isQuiet);
  const listeners = new Map<string, (notice: Notice) => void>();
  const group = groupCommit(writeAll);
  let failing = false;
  let sharedAt = Number.NEGATIVE_INFINITY;
  let self = '';
  let hearSignal: Store['signal'] = () => {};

  function writing<Value>(work: () => Value): Value {
    try {
      const value = work();
      failing = false;
      return value;
    } catch (error) {
      failing = true;
      throw error;
    }
  }

  function write(append: Append, isShared: boolean): boolean {
    if (isShared && canWait(append)) return journal.add(append);
    const { room, checkpoint } = append;
    const fits = journal.file(append);
    if (fits && checkpoint) {
      save.room(room, checkpoint.keepUntil, checkpoint.snapshot);
      // A deleted room's earlier codes go with it too.
      if (checkpoint.keepUntil === LONG_AGO) dropLinksTo(room);
      else for (const link of checkpoint.links) save.link(link, room, checkpoint.keepUntil);
    }
    return fits;
  }

  function writeAll(appends: Append[]): void {
    // Among busy rooms, even a move that is written alone is cheaper in the journal.
    if (appends.length > 1) sharedAt = performance.now();
    const isShared = performance.now() - sharedAt < LULL_MS;
    try {
      const stored = writing(() => journal.write(() => appends.map((append) => write(append, isShared))));
      appends.forEach(({ room, after, records, resolve }, index) => {
        resolve(stored[index] === true);
        if (stored[index]) listeners.get(room)?.({ is: 'appended', after, records });
      });
    } catch (error) {
      for (const { reject } of appends) reject(error);
    }
  }

  return {
    ...clock,
    append: (room, after, records, checkpoint) =>
      new Promise((resolve, reject) => group.add({ room, after, records, checkpoint, resolve, reject })),
    read: async (room, after, most) => journal.read(room, after, most),
    async snapshot(room) {
      const [, , snapshot = null] = roomRow(room)[0] ?? [];
      // A log begins with a snapshot.
      if (snapshot === null && lengthRow(room).length > 0) throw new Unreadable('damaged', 'A snapshot is missing');
      return snapshot;
    },
    async reserve(link, room) {
      const until = clock.now() + RESERVATION_MS;
      return writing(() => addLink(link, room, until, checksumOf(room, link, until))) === 1;
    },
    async resolve(link) {
      const [room = null, , until] = linkRow(link)[0] ?? [];
      return Number(until) > clock.trusted() ? room : null;
    },
    rooms: async (most) => latest(clock.trusted(), most),
    async subscribe(room, listener) {
      listeners.set(room, listener);
      return () => listeners.delete(room);
    },
    signal: (room, text) => hearSignal(room, text),
    onSignal(listener) {
      hearSignal = listener;
    },
    async beat(node) {
      const ballast = failing ? BALLAST_BYTES : 0;
      writing(() => save.beat(node, clock.now(), ballast));
      self = node;
    },
    lost: async (nodes) =>
      new Map(nodes.filter((node) => node !== self).map((node) => [node, Number(beatRow(node)[0]?.[1] ?? 0)])),
    expire: () => expire().then(() => (file.db.open ? saveClock() : undefined)),
    ...sqliteReplays(statements, noteDeleted),
    notes: () => readNotes(statements),
    reopen(meanwhile) {
      group.flush();
      journal.forget();
      file.reopen(meanwhile);
    },
    async close() {
      group.flush();
      journal.close();
      try {
        saveClock();
      } catch {
        // The reading from the last sweep will do.
      }
      file.close();
    },
  };
}
