import { LONG_AGO } from '@flipnight/room/core/ledger';
import type { Checkpoint, Notice } from '@flipnight/room/core/log';
import { KEPT_MS } from '@flipnight/room/core/timings';
import { roomOfResults } from '@flipnight/room/history/results';
import { remoteClock } from './clock.ts';
import { openChannels } from './redis-channels.ts';
import {
  connect,
  DELETED_KEY,
  keysLike,
  linkKey,
  needsNewConnection,
  nodeKey,
  primariesOf,
  reconnect,
  roomIn,
  roomKey,
} from './redis-connection.ts';
import { replicated, withReplica } from './redis-replica.ts';
import { refuseIfUnsafe } from './redis-safety.ts';
import { redisReplays, scriptsOn } from './redis-scripts.ts';
import { upgradeRedis } from './redis-upgrade.ts';
import type { Store } from './store.ts';
import { BEATS_KEPT_MS, RESERVATION_MS } from './store.ts';

/** A node that has missed this many milliseconds of beats is gone, even if its connection looks open. */
const SILENCE_MS = 4000;
/** Nothing is stored under it. In a cluster it has every node ask the time of the same primary. */
const CLOCK_KEY = 'flipnight:clock';

interface RedisSettings {
  /** Nothing is then acknowledged, published or read until a replica holds it. */
  readonly waitForReplica?: boolean;
  readonly redisMayLoseData?: boolean;
}

function unreachable(error: Error): never {
  throw new Error(`Cannot reach Redis: ${error.message.split('\n')[0]}.`);
}

/** What it throws is a line for the operator. */
export async function openRedis(url: string, { waitForReplica, redisMayLoseData }: RedisSettings = {}): Promise<Store> {
  const redis = await connect(url).catch(unreachable);
  if (!redisMayLoseData) await refuseIfUnsafe(redis);
  const run = scriptsOn(redis);
  await upgradeRedis(redis, run).catch(unreachable);
  const listeners = new Map<string, (notice: Notice) => void>();
  let hearSignal: Store['signal'] = () => {};
  const channels = await openChannels(redis, url, (channel, message) => {
    const [head = '', ...records] = message.split('\n');
    if (head === 'signal') hearSignal(roomIn(channel), records.join('\n'));
    else listeners.get(channel)?.({ is: 'appended', after: Number(head), records });
  });
  const publish = (room: string, message: string): void =>
    void redis[channels.publish](roomKey(room, 'news'), message).catch(() => {});

  const { sync: readClock, ...clock } = await remoteClock(async () => {
    const [seconds, micros] = (await redis.eval("return redis.call('TIME')", 1, CLOCK_KEY)) as [string, string];
    return Number(seconds) * 1000 + Number(micros) / 1000;
  });
  const { now } = clock;

  async function read(room: string, after: number, most: number, tries = 3): Promise<string[]> {
    if (!waitForReplica) return (await run('readLog', room, after, most, ''))[1];
    const { value, isSafe } = await withReplica(redis, roomKey(room, 'log'), () =>
      run('readLog', room, after, most, 'write'),
    );
    if (!isSafe && tries === 1) throw new Error('The primary keeps changing');
    return isSafe ? value[1] : read(room, after, most, tries - 1);
  }

  async function add(
    room: string,
    after: number,
    records: readonly string[],
    { snapshot = '', keepUntil = 0 }: Partial<Checkpoint> = {},
  ): Promise<boolean> {
    const work = (): Promise<number> =>
      run('appendLog', room, waitForReplica ? '' : channels.publish, after, keepUntil, snapshot, ...records);
    if (!waitForReplica) return (await work()) === 1;
    const { value, isSafe } = await withReplica(redis, roomKey(room, 'log'), work);
    if (!value || records.length === 0) return value === 1;
    // A slot that has moved is no outage, so long as the records are there in its new place.
    if (!isSafe && String(await read(room, after, records.length)) !== String(records))
      throw new Error('The primary changed under a write');
    publish(room, [after, ...records].join('\n'));
    return true;
  }

  async function noteDeleted(room: string): Promise<void> {
    await redis.zadd(DELETED_KEY, now(), room);
    await redis.zremrangebyscore(DELETED_KEY, 0, now() - KEPT_MS);
  }

  return {
    ...clock,
    read,
    ...redisReplays(redis, run),
    async append(room, after, records, checkpoint) {
      if (checkpoint?.keepUntil === LONG_AGO && !roomOfResults(room)) await noteDeleted(room);
      if (!(await add(room, after, records, checkpoint))) return false;
      // Links lie outside the room's hash slot. If the node dies first they keep their time until the next visit.
      if (checkpoint)
        await Promise.all(checkpoint.links.map((link) => redis.set(linkKey(link), room, 'PXAT', checkpoint.keepUntil)));
      return true;
    },
    snapshot: (room) => redis.get(roomKey(room, 'snapshot')),
    reserve: async (link, room) => (await redis.set(linkKey(link), room, 'PX', RESERVATION_MS, 'NX')) === 'OK',
    resolve: (link) => redis.get(linkKey(link)),
    async rooms(most) {
      const keys = await keysLike(redis, roomKey('*', 'snapshot'));
      const lasting = await Promise.all(keys.map(async (key) => ({ key, left: await redis.pttl(key) })));
      return lasting
        .sort((a, b) => b.left - a.left)
        .slice(0, most)
        .map(({ key }) => roomIn(key));
    },
    async subscribe(room, listener) {
      const channel = roomKey(room, 'news');
      await channels.add(channel);
      listeners.set(channel, listener);
      return () => {
        listeners.delete(channel);
        channels.delete(channel);
      };
    },
    signal: (room, text) => publish(room, `signal\n${text}`),
    onSignal(listener) {
      hearSignal = listener;
    },
    async beat(node) {
      try {
        await readClock();
        await redis.set(nodeKey(node), now(), 'PX', BEATS_KEPT_MS);
        if (waitForReplica) await Promise.all(primariesOf(redis).map(replicated));
        for (const channel of await channels.mend(node)) listeners.get(channel)?.({ is: 'gap' });
      } catch (error) {
        // All, since a subscriber left on a replica meets no error, and the primary would take this node for dead.
        if (needsNewConnection(error)) {
          primariesOf(redis).forEach(reconnect);
          channels.reconnect();
        }
        throw error;
      }
    },
    async lost(nodes) {
      const lost = new Map<string, number>();
      for (const node of nodes) {
        const [beat, isListening] = await Promise.all([redis.get(nodeKey(node)), channels.isListening(node)]);
        if (!isListening || now() - Number(beat) > SILENCE_MS) lost.set(node, Number(beat));
      }
      return lost;
    },
    // Redis expires keys by itself.
    expire: async () => {},
    async close() {
      redis.disconnect();
      channels.close();
    },
  };
}
