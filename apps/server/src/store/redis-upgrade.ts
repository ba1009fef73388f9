import { withChecksum } from '@flipnight/room/core/records';
import { type Client, keysLike, roomIn, roomKey } from './redis-connection.ts';
import type { RunScript } from './redis-scripts.ts';

const DONE_KEY = 'flipnight:has-checksums';
const ALL = 1e9;

/** Gives the records of formats 1 to 3 their checksums, once. Several nodes may be at it, and any may be killed. */
export async function upgradeRedis(redis: Client, run: RunScript): Promise<void> {
  if (await redis.exists(DONE_KEY)) return;
  for (const room of (await keysLike(redis, roomKey('*', 'snapshot'))).map(roomIn)) {
    const [trimmed, records] = await run('readLog', room, 0, ALL, '');
    const places = new Map(records.map((record, index) => [trimmed + index + 1, record]));
    places.set(0, (await redis.get(roomKey(room, 'snapshot'))) ?? '');
    for (const [place, record] of places)
      if (withChecksum(record) !== record) await run('replaceRecord', room, place, record, withChecksum(record));
  }
  // A Redis that is full takes no write, and the next start looks again.
  await redis.set(DONE_KEY, 1).catch(() => {});
}
