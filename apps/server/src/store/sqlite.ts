import type { Checkpoint, Notice } from '@flipnight/room/log';
import { Unreadable } from '@flipnight/room/unreadable';
import { makeExpiry } from './sqlite-expiry.ts';
import { openFile } from './sqlite-file.ts';
import type { Addition } from './sqlite-journal.ts';
import { openJournal } from './sqlite-journal.ts';
import { sqliteReplays } from './sqlite-replays.ts';
import { statementsOf } from './sqlite-statements.ts';
import { RESERVATION_MS, type Store } from './store.ts';

/** Under load, appends from all rooms gather for this long and share one sync of the disk. A lone one goes at once. */
const GROUP_MS = 4;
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

export function openSqlite(folder: string, now: () => number = Date.now): Store {
  const file = openFile(folder);
  const { query, change } = statementsOf(file.db);

  const saveRoom = change('REPLACE INTO rooms VALUES (?, ?, ?)');
  const saveLink = change('REPLACE INTO links VALUES (?, ?, ?)');
  const addLink = change('INSERT OR IGNORE INTO links VALUES (?, ?, ?)');
  const saveBeat = change('REPLACE INTO nodes VALUES (?, ?, zeroblob(?))');

  const snapshot = query<string>('SELECT snapshot FROM rooms WHERE id = ?');
  const linked = query<string>('SELECT room FROM links WHERE link = ? AND keep_until > ?');
  const latest = query<string>('SELECT id FROM rooms WHERE keep_until > ? ORDER BY keep_until DESC LIMIT ?');
  const lastBeat = query<number>('SELECT at FROM nodes WHERE id = ?');

  const isQuiet = (): boolean => performance.now() - lastFlush > LULL_MS;
  const journal = openJournal(file.db, isQuiet);
  const { expire, noteDeleted } = makeExpiry(file, now, isQuiet);
  const listeners = new Map<string, (notice: Notice) => void>();
  let group: Append[] = [];
  let lastFlush = 0;
  let failing = false;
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
      saveRoom(room, checkpoint.keepUntil, checkpoint.snapshot);
      for (const link of checkpoint.links) saveLink(link, room, checkpoint.keepUntil);
    }
    return fits;
  }

  function flush(): void {
    const appends = group;
    group = [];
    lastFlush = performance.now();
    if (appends.length > 0) writeTogether(appends);
  }

  function writeTogether(appends: readonly Append[]): void {
    try {
      const stored = writing(() => journal.write(() => appends.map((append) => write(append, appends.length > 1))));
      appends.forEach(({ room, after, records, resolve }, index) => {
        resolve(stored[index] === true);
        if (stored[index]) listeners.get(room)?.({ is: 'appended', after, records });
      });
    } catch (error) {
      // One room's damaged page must not fail the rooms that happened to share its sync.
      const isShared = error instanceof Unreadable && appends.length > 1;
      for (const append of appends) isShared ? writeTogether([append]) : append.reject(error);
    }
  }

  return {
    now,
    append: (room, after, records, checkpoint) =>
      new Promise((resolve, reject) => {
        if (group.push({ room, after, records, checkpoint, resolve, reject }) > 1) return;
        const wait = lastFlush + GROUP_MS - performance.now();
        if (wait > 0) setTimeout(flush, wait);
        else setImmediate(flush);
      }),
    read: async (room, after, most) => journal.read(room, after, most),
    snapshot: async (room) => snapshot(room)[0] ?? null,
    reserve: async (link, room) => writing(() => addLink(link, room, now() + RESERVATION_MS)) === 1,
    resolve: async (link) => linked(link, now())[0] ?? null,
    rooms: async (most) => latest(now(), most),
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
      writing(() => saveBeat(node, now(), ballast));
      self = node;
    },
    lost: async (nodes) => new Map(nodes.filter((node) => node !== self).map((node) => [node, lastBeat(node)[0] ?? 0])),
    expire,
    ...sqliteReplays(file.db, noteDeleted),
    async close() {
      flush();
      journal.close();
      file.close();
    },
  };
}
