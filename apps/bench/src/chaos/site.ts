import { setTimeout as sleep } from 'node:timers/promises';
import { failOver } from '@flipnight/harness/failover';
import { type RedisServer, type Server, startRedis, startServer } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import type { Commit } from '@flipnight/protocol/room';
import { item, range } from '@flipnight/rules/lists';
import { Redis } from 'ioredis';

/** A node that is not ready again within this long of a fault in its link to Redis is stuck. */
const RECONNECT_MS = 15_000;

/** The servers under attack. Each reaches Redis, if that is the store, through a wire of its own. */
export interface Site {
  readonly nodes: readonly Server[];
  readonly redisWires: readonly Wire[];
  redis: RedisServer | null;
}

export async function openSite(store: 'sqlite' | 'redis', program?: readonly string[]): Promise<Site> {
  if (store === 'sqlite') return { nodes: [await startServer({ program })], redisWires: [], redis: null };
  const redis = await startRedis();
  const redisWires = await Promise.all(range(3).map(() => Wire.to(redis.port)));
  const nodes = await Promise.all(
    redisWires.map(({ redisAddress }) => startServer({ flags: ['--redis', redisAddress], program })),
  );
  return { nodes, redisWires, redis };
}

async function answers({ url }: Server, status: number): Promise<boolean> {
  for (const deadline = performance.now() + RECONNECT_MS; performance.now() < deadline; await sleep(50))
    if ((await fetch(`${url}/readyz`)).status === status) return true;
  return false;
}

/** Silences one node's link to Redis for good, while new links work. Says whether the node came back. */
export async function silenceRedis({ nodes, redisWires }: Site, index: number): Promise<boolean> {
  item(redisWires, index).die();
  await answers(item(nodes, index), 503);
  item(redisWires, index).revive();
  return answers(item(nodes, index), 200);
}

/** Leaves every node connected to a replica, while Redis's address leads to the new primary. */
export async function failRedisOver(site: Site, old: RedisServer): Promise<boolean> {
  const heir = await failOver(old);
  site.redis = heir;
  await Promise.all(site.nodes.map((node) => answers(node, 503)));
  for (const wire of site.redisWires) wire.target = () => heir.port;
  const ready = await Promise.all(site.nodes.map((node) => answers(node, 200)));
  await old.stop();
  return ready.every(Boolean);
}

export async function readLog({ nodes, redis }: Site, room: string): Promise<Commit[]> {
  const reader = redis && new Redis(redis.address);
  const records = reader
    ? await reader.lrange(`flipnight:{${room}}:log`, 0, -1).finally(() => reader.disconnect())
    : withDatabase(
        item(nodes, 0).data,
        (db) => db.prepare('SELECT record FROM log WHERE room = ? ORDER BY seq').raw().all([room]).flat() as string[],
      );
  return records.map((record) => JSON.parse(record.slice(record.indexOf(':') + 1)));
}
