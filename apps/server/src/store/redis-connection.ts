import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import calculateSlot from 'cluster-key-slot';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

const COMMAND_TIMEOUT_MS = 2000;
const RECONNECT_MS = 200;
const SLOTS_READ_MS = 1000;

export type Client = Redis | Cluster;

/** The braces keep a room's keys, and its channel, in one hash slot. */
export const roomKey = (room: string, part: 'log' | 'snapshot' | 'trimmed' | 'replays' | 'news'): string =>
  `flipnight:{${room}}:${part}`;
export const roomIn = (key: string): string => key.split(/[{}]/)[1] ?? '';
export const linkKey = (link: string): string => `flipnight:link:${link}`;
/** The ids of deleted rooms, by when, so that each node can erase them from its own backups. */
export const DELETED_KEY = 'flipnight:deleted';
export const nodeKey = (node: string): string => `flipnight:node:${node}`;

/** Nothing is queued or sent again: a command fails at once, and its sender is told. */
export const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  commandTimeout: COMMAND_TIMEOUT_MS,
  connectTimeout: COMMAND_TIMEOUT_MS,
  disconnectTimeout: RECONNECT_MS,
} satisfies RedisOptions;

export async function connectOne(url: string): Promise<Redis> {
  const redis = new Redis(url, { ...OPTIONS, retryStrategy: () => RECONNECT_MS });
  let cause: unknown;
  redis.on('error', (error) => {
    cause = error;
  });
  try {
    await redis.connect();
    // The library would carry on in database 0.
    const { db } = redis.options;
    if (db) await redis.select(db).catch(() => Promise.reject(new Error(`it has no database ${db}`)));
  } catch (error) {
    redis.disconnect();
    throw redis.status === 'ready' ? error : (cause ?? error);
  }
  return redis;
}

/** Members give their addresses unless they are set to give names. So a certificate for the name that we were given will do. */
const certifiedAs = (name: string): ConnectionOptions => ({
  checkServerIdentity: (host, certificate) =>
    checkServerIdentity(host, certificate) && checkServerIdentity(name, certificate),
});

/** To one Redis, or to the whole cluster of which that is a member. */
export async function connect(url: string): Promise<Client> {
  const first = await connectOne(url);
  // A Redis that will not say is taken to stand alone.
  if (!(await first.info('cluster').catch(() => '')).includes('cluster_enabled:1')) return first;
  const { host = '', port, username, password } = first.options;
  const tls = first.options.tls && certifiedAs(host);
  const members = (await first.cluster('SLOTS')).flatMap(([, , ...nodes]) =>
    nodes.map(([address, at]) => ({ host: address || host, port: at })),
  );
  first.disconnect();
  const cluster = new Cluster([{ host, port }, ...members], {
    lazyConnect: true,
    enableOfflineQueue: false,
    // The library would turn each name into an address, and check the certificate against that.
    ...(tls && { dnsLookup: (name, found) => found(null, name) }),
    slotsRefreshInterval: SLOTS_READ_MS,
    clusterRetryStrategy: () => RECONNECT_MS,
    // A command that is redirected, or cut off by a failover, is sent again. An append that had landed then loses its race.
    redisOptions: { username, password, tls, commandTimeout: COMMAND_TIMEOUT_MS, connectTimeout: COMMAND_TIMEOUT_MS },
  });
  cluster.on('error', () => {});
  await cluster.connect().catch((error) => {
    cluster.disconnect();
    throw error;
  });
  return cluster;
}

export const primariesOf = (client: Client): Redis[] => (client instanceof Cluster ? client.nodes('master') : [client]);

/** The connection to whichever server holds a key, as far as is known. */
export function holderOf(client: Client, key: string): Redis | undefined {
  if (!(client instanceof Cluster)) return client;
  const address = client.slots[calculateSlot(key)]?.[0];
  return client.nodes('master').find(({ options }) => `${options.host}:${options.port}` === address);
}

/** Whether only a new connection can help: this one has gone silent, or leads to what is now a replica. */
export const needsNewConnection = (error: unknown): boolean => /timed out|READONLY|MASTERDOWN/.test(String(error));

/** The library reconnects only when a socket closes, and a silent link never does. */
export function reconnect(redis: Redis): void {
  if (redis.status === 'ready') redis.stream.destroy();
}

export async function keysLike(client: Client, match: string): Promise<string[]> {
  const found = await Promise.all(
    primariesOf(client).map((redis) => redis.scanStream({ match, count: 1000 }).toArray()),
  );
  return [...new Set<string>(found.flat(2))];
}
