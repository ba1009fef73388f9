import { setTimeout as sleep } from 'node:timers/promises';
import { RedisCluster } from '@flipnight/harness/cluster';
import { failOver } from '@flipnight/harness/failover';
import { alteredServer, type RedisServer, type Server, startRedis, startServer } from '@flipnight/harness/processes';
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
  readonly cluster?: RedisCluster;
}

export type StoreKind = 'sqlite' | 'redis' | 'cluster';

// Logs are trimmed as ever, but what goes is first copied aside, so that the audit can hold every commit against it.
export const COPY_TRIMMED_ROWS =
  'CREATE TABLE audit AS SELECT * FROM log WHERE 0; CREATE TRIGGER audit AFTER DELETE ON log BEGIN INSERT INTO audit VALUES (old.room, old.seq, old.record); END';

function copyingTrimmed(): string[] {
  const copy = "redis.call('RPUSH', log .. ':audit', unpack(redis.call('LRANGE', log, 0, count - 1)))";
  return alteredServer(/redis\.call\('LTRIM'/, `${copy} $&`);
}

export async function openSite(store: StoreKind, sabotaged?: readonly string[]): Promise<Site> {
  if (store === 'sqlite') {
    const node = await startServer({ program: sabotaged, backsUp: true });
    withDatabase(node.data, (db) => db.exec(COPY_TRIMMED_ROWS));
    return { nodes: [node], redisWires: [], redis: null };
  }
  const program = copyingTrimmed();
  if (store === 'cluster') {
    const cluster = await RedisCluster.start();
    const nodes = await Promise.all(
      range(3).map(() => startServer({ flags: ['--redis', cluster.address, '--wait-for-replica'], program })),
    );
    return { nodes, redisWires: [], redis: null, cluster };
  }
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

export async function readLog({ nodes, redis, cluster }: Site, room: string): Promise<Commit[]> {
  const key = `flipnight:{${room}}:log`;
  const holder = redis ?? (await cluster?.holderOf(key));
  const reader = holder && new Redis(holder.address);
  const records = reader
    ? (
        await Promise.all([`${key}:audit`, key].map((part) => reader.lrange(part, 0, -1))).finally(() =>
          reader.disconnect(),
        )
      ).flat()
    : withDatabase(
        item(nodes, 0).data,
        (db) =>
          db
            .prepare(
              'SELECT record FROM (SELECT * FROM log UNION SELECT * FROM audit UNION SELECT room, seq, record FROM journal) WHERE room = ? ORDER BY seq',
            )
            .raw()
            .all([room])
            .flat() as string[],
      );
  return records.map((record) => JSON.parse(record.slice(record.indexOf('{'))));
}
