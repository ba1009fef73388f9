import type { Checkpoint, Notice } from '@flipnight/room/log';
import { Unreadable } from '@flipnight/room/unreadable';
import { makeExpiry } from './sqlite-expiry.ts';
import { openFile } from './sqlite-file.ts';
import { sqliteReplays } from './sqlite-replays.ts';
import { statementsOf } from './sqlite-statements.ts';
import { RESERVATION_MS, type Store } from './store.ts';

/** Under load, appends from all rooms gather for this long and share one sync of the disk. A lone one goes at once. */
const GROUP_MS = 5;
const LULL_MS = 50;
/** After a failed write, a beat must find this much room, or a full disk would pass for a healthy one. */
const BALLAST_BYTES = 65_536;

interface Append {
  readonly room: string;
  readonly after: number;
  readonly records: readonly string[];
  readonly checkpoint: Checkpoint | undefined;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

export function openSqlite(folder: string, now: () => number = Date.now): Store {
  const file = openFile(folder);
  const { query, change, ...statements } = statementsOf(file.db);

  const insertNext = change(
    'INSERT INTO log SELECT ?1, ?2 + 1, ?3 WHERE ?2 = coalesce((SELECT max(seq) FROM log WHERE room = ?1), 0)',
  );
  const head = query<number>('SELECT coalesce(max(seq), 0) FROM log WHERE room = ?');
  const saveRoom = change('REPLACE INTO rooms VALUES (?, ?, ?)');
  const saveLink = change('REPLACE INTO links VALUES (?, ?, ?)');
  const addLink = change('INSERT OR IGNORE INTO links VALUES (?, ?, ?)');
  const saveBeat = change('REPLACE INTO nodes VALUES (?, ?, zeroblob(?))');
  const records = query<string>('SELECT record FROM log WHERE room = ? AND seq > ? ORDER BY seq LIMIT ?');
  const snapshot = query<string>('SELECT snapshot FROM rooms WHERE id = ?');
  const linked = query<string>('SELECT room FROM links WHERE link = ? AND keep_until > ?');
  const latest = query<string>('SELECT id FROM rooms WHERE keep_until > ? ORDER BY keep_until DESC LIMIT ?');
  const lastBeat = query<number>('SELECT at FROM nodes WHERE id = ?');

  const { expire, noteDeleted } = makeExpiry(file, now, () => performance.now() - lastFlush > LULL_MS);
  const listeners = new Map<string, (notice: Notice) => void>();
  let group: Append[] = [];
  let lastFlush = 0;
  let failing = false;
  let self = '';
  let hearSignal: Store['signal'] = () => {};

  function transaction<Value>(work: () => Value): Value {
    try {
      const value = statements.transaction(work);
      failing = false;
      return value;
    } catch (error) {
      failing = true;
      throw error;
    }
  }

  function write({ room, after, records, checkpoint }: Append): boolean {
    const fits = records.length
      ? records.every((record, index) => insertNext(room, after + index, record))
      : head(room)[0] === after;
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
      const stored = transaction(() => appends.map(write));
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
    read: async (room, after, most) => records(room, after, most),
    snapshot: async (room) => snapshot(room)[0] ?? null,
    reserve: async (link, room) => transaction(() => addLink(link, room, now() + RESERVATION_MS)) === 1,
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
      transaction(() => saveBeat(node, now(), ballast));
      self = node;
    },
    lost: async (nodes) => new Map(nodes.filter((node) => node !== self).map((node) => [node, lastBeat(node)[0] ?? 0])),
    expire,
    ...sqliteReplays(file.db, noteDeleted),
    async close() {
      flush();
      file.close();
    },
  };
}
