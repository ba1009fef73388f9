import type { Redis } from 'ioredis';
import { connect, keysLike, linkKey, roomIn, roomKey } from '../store/redis-connection.ts';
import type { Archive, StoredRoom } from './archive.ts';

/** Records in one command, so that a long log does not hold up the rooms that are playing. */
const PAGE = 2000;

async function readExpiring(redis: Redis, key: string): Promise<{ value: string; keepUntil: number } | null> {
  const [value, left] = await Promise.all([redis.get(key), redis.pttl(key)]);
  return value !== null && left > 0 ? { value, keepUntil: Date.now() + left } : null;
}

export async function redisArchive(url: string): Promise<Archive> {
  const redis = await connect(url);
  const links = new Map<string, StoredRoom['links']>();

  async function noteLink(link: string): Promise<void> {
    const found = await readExpiring(redis, linkKey(link));
    if (!found) return;
    const others = (links.get(found.value) ?? []).filter((other) => other.link !== link);
    links.set(found.value, [...others, { link, keepUntil: found.keepUntil }]);
  }

  async function writeRoom({ id, keepUntil, snapshot, records, links }: StoredRoom): Promise<void> {
    const log = roomKey(id, 'log');
    // A restore that was killed may have left part of it.
    await redis.del(log);
    for (let from = 0; from < records.length; from += PAGE)
      await Promise.all([redis.rpush(log, ...records.slice(from, from + PAGE)), redis.pexpireat(log, keepUntil)]);
    await redis.set(roomKey(id, 'snapshot'), snapshot, 'PXAT', keepUntil);
    await Promise.all(links.map(({ link, keepUntil }) => redis.set(linkKey(link), id, 'PXAT', keepUntil)));
  }

  return {
    async ids() {
      const ids = (await keysLike(redis, roomKey('*', 'snapshot'))).map(roomIn);
      for (const key of await keysLike(redis, linkKey('*'))) await noteLink(key.slice(linkKey('').length));
      return ids;
    },
    async read(id) {
      // The snapshot first: a log only grows, so it then holds at least all that the snapshot does.
      const snapshot = await readExpiring(redis, roomKey(id, 'snapshot'));
      if (!snapshot) return null;
      const records: string[] = [];
      for (let from = 0; records.length === from; from += PAGE)
        records.push(...(await redis.lrange(roomKey(id, 'log'), from, from + PAGE - 1)));
      // Links that were renewed since they were listed.
      for (const record of records)
        for (const link of /"linked","links":\{"code":"(\w+)","watch":"(\w+)"/.exec(record)?.slice(1) ?? [])
          await noteLink(link);
      for (const record of records)
        for (const link of /"audienceLinked","code":"(\w+)"/.exec(record)?.slice(1) ?? []) await noteLink(link);
      return { id, keepUntil: snapshot.keepUntil, snapshot: snapshot.value, records, links: links.get(id) ?? [] };
    },
    async write(rooms) {
      const written: string[] = [];
      try {
        for await (const room of rooms) {
          written.push(roomKey(room.id, 'log'), roomKey(room.id, 'snapshot'));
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
