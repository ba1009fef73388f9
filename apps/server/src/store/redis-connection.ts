import { Redis } from 'ioredis';

const COMMAND_TIMEOUT_MS = 2000;
const RECONNECT_MS = 200;

/** The braces keep a room's keys in one hash slot. */
export const roomKey = (room: string, part: 'log' | 'snapshot' | 'news'): string => `flipnight:{${room}}:${part}`;
export const roomIn = (key: string): string => key.split(/[{}]/)[1] ?? '';
export const linkKey = (link: string): string => `flipnight:link:${link}`;
export const nodeKey = (node: string): string => `flipnight:node:${node}`;

export async function connect(url: string): Promise<Redis> {
  // Nothing is queued or sent again: a command fails at once, and its sender is told.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: COMMAND_TIMEOUT_MS,
    disconnectTimeout: RECONNECT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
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

/** Whether only a new connection can help: this one has gone silent, or leads to what is now a replica. */
export const needsNewConnection = (error: unknown): boolean => /timed out|READONLY|MASTERDOWN/.test(String(error));

/** The library reconnects only when a socket closes, and a silent link never does. */
export function reconnect(redis: Redis): void {
  if (redis.status === 'ready') redis.stream.destroy();
}

export async function keysLike(redis: Redis, match: string): Promise<string[]> {
  return [...new Set<string>((await redis.scanStream({ match, count: 1000 }).toArray()).flat())];
}
