import type { Notice } from '@flipnight/room/log';
import type { Redis } from 'ioredis';
import {
  connect,
  keysLike,
  linkKey,
  needsNewConnection,
  nodeKey,
  reconnect,
  roomIn,
  roomKey,
} from './redis-connection.ts';
import { BEATS_KEPT_MS, RESERVATION_MS, type Store } from './store.ts';

/** A node that has missed this many milliseconds of beats is gone, even if its connection looks open. */
const SILENCE_MS = 4000;
const CLOCK_SAMPLES = 10;

/** KEYS: log, snapshot. ARGV: channel, after, keep until, snapshot, records... */
const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[2]) then return 0 end
  if #ARGV > 4 then
    redis.call('RPUSH', KEYS[1], unpack(ARGV, 5))
    redis.call('PUBLISH', ARGV[1], ARGV[2] .. '\\n' .. table.concat(ARGV, '\\n', 5))
  end
  if ARGV[4] ~= '' then
    redis.call('SET', KEYS[2], ARGV[4], 'PXAT', ARGV[3])
    redis.call('PEXPIREAT', KEYS[1], ARGV[3])
  end
  return 1`;

type Appender = Redis & { appendLog(...args: (string | number)[]): Promise<number> };

export async function openRedis(url: string): Promise<Store> {
  const redis = (await connect(url)) as Appender;
  const subscriber = await connect(url);
  redis.defineCommand('appendLog', { numberOfKeys: 2, lua: APPEND });

  const listeners = new Map<string, (notice: Notice) => void>();
  const ignore = (): void => {};
  let self = '';
  let hearSignal: Store['signal'] = ignore;
  let deaf = false;
  let samples: { readonly offset: number; readonly trip: number }[] = [];
  let offset = 0;

  /** Of the recent readings, the quickest is the truest. */
  async function readClock(): Promise<void> {
    const sent = performance.now();
    const [seconds, micros] = await redis.time();
    const trip = performance.now() - sent;
    samples = [...samples, { offset: Number(seconds) * 1000 + Number(micros) / 1000 - sent - trip / 2, trip }].slice(
      -CLOCK_SAMPLES,
    );
    offset = samples.reduce((quickest, sample) => (sample.trip < quickest.trip ? sample : quickest)).offset;
  }
  const now = (): number => Math.round(performance.now() + offset);

  /** A node listens on a channel of its own name, so the others see at once when its process dies. */
  async function listenAs(node: string): Promise<void> {
    if (node === self && !deaf) return;
    if (self) await subscriber.unsubscribe(nodeKey(self));
    await subscriber.subscribe(nodeKey(node), ...listeners.keys());
    self = node;
    deaf = false;
    for (const listener of listeners.values()) listener({ is: 'gap' });
  }

  subscriber.on('message', (channel: string, message: string) => {
    const [head = '', ...records] = message.split('\n');
    if (head === 'signal') hearSignal(roomIn(channel), records.join('\n'));
    else listeners.get(channel)?.({ is: 'appended', after: Number(head), records });
  });
  subscriber.on('close', () => {
    deaf = true;
  });
  await readClock();

  return {
    now,
    async append(room, after, records, checkpoint) {
      const keys = [roomKey(room, 'log'), roomKey(room, 'snapshot')];
      const { snapshot = '', keepUntil = 0, links = [] } = checkpoint ?? {};

      if (!(await redis.appendLog(...keys, roomKey(room, 'news'), after, keepUntil, snapshot, ...records)))
        return false;
      // Links lie outside the room's hash slot. If the node dies first they keep their time until the next visit.
      await Promise.all(links.map((link) => redis.set(linkKey(link), room, 'PXAT', keepUntil)));
      return true;
    },
    read: (room, after, most) => redis.lrange(roomKey(room, 'log'), after, after + most - 1),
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
      await subscriber.subscribe(channel);
      listeners.set(channel, listener);
      return () => {
        listeners.delete(channel);
        subscriber.unsubscribe(channel).catch(ignore);
      };
    },
    signal: (room, text) => void redis.publish(roomKey(room, 'news'), `signal\n${text}`).catch(ignore),
    onSignal(listener) {
      hearSignal = listener;
    },
    async beat(node) {
      try {
        await readClock();
        await redis.set(nodeKey(node), now(), 'PX', BEATS_KEPT_MS);
        await listenAs(node);
        await subscriber.ping();
      } catch (error) {
        // Both, since a subscriber left on a replica meets no error, and the primary would take this node for dead.
        if (needsNewConnection(error)) [redis, subscriber].forEach(reconnect);
        throw error;
      }
    },
    async lost(nodes) {
      const lost = new Map<string, number>();
      for (const node of nodes) {
        const [beat, [, listening]] = await Promise.all([
          redis.get(nodeKey(node)),
          redis.pubsub('NUMSUB', nodeKey(node)),
        ]);
        if (!listening || now() - Number(beat) > SILENCE_MS) lost.set(node, Number(beat));
      }
      return lost;
    },
    // Redis expires keys by itself.
    expire: async () => {},
    async close() {
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}
