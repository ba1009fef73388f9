import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { type RedisServer, startRedis } from './processes.ts';

/** Makes a new Redis the primary, losing nothing. The old one becomes its replica, and keeps its connections. */
export async function failOver(primary: RedisServer): Promise<RedisServer> {
  const heir = await startRedis();
  const [old, next] = [new Redis(primary.address), new Redis(heir.address)];
  async function until(redis: Redis, ...signs: string[]): Promise<void> {
    for (let info = ''; !signs.every((sign) => info.includes(sign)); await sleep(20)) info = await redis.info();
  }
  await next.replicaof('127.0.0.1', primary.port);
  await until(next, 'master_link_status:up', 'aof_rewrite_in_progress:0', 'aof_rewrite_scheduled:0');
  await until(old, 'state=online');
  await old.call('FAILOVER');
  await until(old, 'role:slave', 'master_failover_state:no-failover');
  for (const redis of [old, next]) redis.disconnect();
  return heir;
}
