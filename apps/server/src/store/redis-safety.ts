import { type Client, primariesOf } from './redis-connection.ts';

function riskIn(info: string): string | undefined {
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const policy = field('maxmemory_policy');
  if (!policy) return 'Redis does not say how it keeps its data. Allow its INFO command';
  if (field('aof_enabled') !== '1' && !Number(field('connected_slaves')) && field('role') !== 'slave')
    return 'Redis has neither an append-only file nor a replica, so a crash would lose moves. Set "appendonly yes" in Redis';
  if (policy !== 'noeviction')
    return `Redis may evict rooms when it is full (${policy}). Set "maxmemory-policy noeviction" in Redis`;
  return undefined;
}

/** It throws, naming the setting to change, if any primary may lose what it has acknowledged. */
export async function refuseIfUnsafe(client: Client): Promise<void> {
  const infos = await Promise.all(primariesOf(client).map((redis) => redis.info().catch(() => '')));
  const risk = infos.map(riskIn).find(Boolean);
  if (risk) throw new Error(`${risk}, or accept the risk with --redis-may-lose-data.`);
}
