import { withChecksum } from '@flipnight/room/core/records';
import { Unreadable } from '@flipnight/room/core/unreadable';
import type { Client } from './redis-connection.ts';
import { connect, DELETED_KEY, keysLike, linkKey, roomIn, roomKey } from './redis-connection.ts';
import { keysOf, readReplay, redisReplays, scriptsOn } from './redis-scripts.ts';
import type { Source, StoredRoom } from './store.ts';

/** Records in one command, so that a long log does not hold up the rooms that are playing. */
const PAGE = 2000;

/** By Redis's own clock, which is the one that its keys expire by. */
async function expiryOf(redis: Client, key: string): Promise<number | null> {
  const at = await redis.eval(
    "local left = redis.call('PTTL', KEYS[1]) if left > 0 then return redis.call('TIME')[1] * 1000 + left end",
    1,
    key,
  );
  return at === null ? null : Number(at);
}

async function readExpiring(redis: Client, key: string): Promise<{ value: string; keepUntil: number } | null> {
  const [value, keepUntil] = await Promise.all([redis.get(key), expiryOf(redis, key)]);
  return value !== null && keepUntil !== null ? { value, keepUntil } : null;
}

const numbersIn = (fields: readonly string[]): Set<number> =>
  new Set(fields.map((field) => Number(field.replace('entry:', ''))));

/** Whole rooms, out of Redis and into it. */
export interface RedisRooms extends Source {
  write(room: StoredRoom): Promise<void>;
  /** Writes all the rooms, or none. */
  fill(rooms: AsyncIterable<StoredRoom>): Promise<void>;
  deleted(): Promise<string[]>;
}

export async function openRedisRooms(url: string): Promise<RedisRooms> {
  const redis = await connect(url);
  const run = scriptsOn(redis);
  const stored = redisReplays(redis, run);
  const links = new Map<string, StoredRoom['links']>();

  async function noteLink(link: string): Promise<void> {
    const found = await readExpiring(redis, linkKey(link));
    if (!found) return;
    const others = (links.get(found.value) ?? []).filter((other) => other.link !== link);
    links.set(found.value, [...others, { link, keepUntil: found.keepUntil }]);
  }

  async function writeRoom({ id, keepUntil, snapshot, trimmed, records, replays, links }: StoredRoom): Promise<void> {
    const log = roomKey(id, 'log');
    // A restore that was killed may have left part of it.
    await redis.del(...keysOf(id));
    if (trimmed) await redis.set(roomKey(id, 'trimmed'), trimmed, 'PXAT', keepUntil);
    for (let from = 0; from < records.length; from += PAGE)
      await Promise.all([
        redis.rpush(log, ...records.slice(from, from + PAGE).map(withChecksum)),
        redis.pexpireat(log, keepUntil),
      ]);
    await redis.set(roomKey(id, 'snapshot'), withChecksum(snapshot), 'PXAT', keepUntil);
    for (const { entry, data } of replays) await stored.putReplay(id, entry, data);
    await Promise.all(links.map(({ link, keepUntil }) => redis.set(linkKey(link), id, 'PXAT', keepUntil)));
  }

  async function readRoom(id: string, tries = 5): Promise<StoredRoom | null> {
    // The snapshot first and the replays last, since a log grows past the one and is trimmed into the other.
    const logLasts = await expiryOf(redis, roomKey(id, 'log'));
    const snapshot =
      (await readExpiring(redis, roomKey(id, 'snapshot'))) ?? (logLasts && { value: '', keepUntil: logLasts });
    if (!snapshot) return null;
    const [trimmed, records] = await run('readLog', id, 0, PAGE, '');
    let isWhole = trimmed <= Number(/"seq":(\d+)/.exec(snapshot.value)?.[1] ?? trimmed);
    for (let read = PAGE; isWhole && records.length === read; read += PAGE) {
      const [before, more] = await run('readLog', id, trimmed + read, PAGE, '');
      isWhole = before === trimmed + read;
      records.push(...more);
    }
    // It has been trimmed meanwhile.
    if (!isWhole && tries > 1) return readRoom(id, tries - 1);
    const replays = [];
    let mayLackReplays = false;
    for (const number of await redis.hkeys(roomKey(id, 'replays')).then(numbersIn))
      try {
        // One that has just expired is simply gone.
        const replay = await readReplay(redis, id, number);
        if (replay) replays.push(replay);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        mayLackReplays = true;
      }
    // Links that were renewed since they were listed.
    for (const record of [snapshot.value, ...records])
      for (const [, link = ''] of record.matchAll(/"(?:code|watch|audienceCode)":"(\w+)"/g)) await noteLink(link);
    return {
      id,
      keepUntil: snapshot.keepUntil,
      snapshot: snapshot.value,
      trimmed,
      records,
      replays,
      mayLackReplays,
      links: links.get(id) ?? [],
    };
  }

  return {
    isDamaged: false,
    async ids() {
      const keys = await Promise.all((['snapshot', 'log'] as const).map((part) => keysLike(redis, roomKey('*', part))));
      const ids = [...new Set(keys.flat().map(roomIn))];
      for (const key of await keysLike(redis, linkKey('*'))) await noteLink(key.slice(linkKey('').length));
      return ids;
    },
    read: (id) => readRoom(id),
    write: writeRoom,
    deleted: () => redis.zrange(DELETED_KEY, 0, -1),
    async fill(rooms) {
      const written: string[] = [];
      try {
        for await (const room of rooms) {
          written.push(...keysOf(room.id));
          written.push(...room.links.map(({ link }) => linkKey(link)));
          await writeRoom(room);
        }
      } catch (error) {
        await Promise.allSettled(written.map((key) => redis.del(key)));
        throw error;
      }
    },
    close: () => redis.disconnect(),
  };
}
