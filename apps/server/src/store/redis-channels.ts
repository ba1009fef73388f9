import { Cluster, Redis } from 'ioredis';
import type { Client } from './redis-connection.ts';
import { connectOne, holderOf, nodeKey, OPTIONS, reconnect } from './redis-connection.ts';

/** The channels that a node listens on. */
export interface Channels {
  readonly publish: 'publish' | 'spublish';
  add(channel: string): Promise<void>;
  delete(channel: string): void;
  /** Called at each beat: makes good any subscription that has been lost, and says which those were. */
  mend(node: string): Promise<string[]>;
  /** False if a node's process is known to have died. */
  isListening(node: string): Promise<boolean>;
  reconnect(): void;
  close(): void;
}

type Hear = (channel: string, message: string) => void;

const ignore = (): void => {};

/** A node listens on a channel of its own name too, so the others see at once when its process dies. */
async function onOneServer(redis: Redis, url: string, hear: Hear): Promise<Channels> {
  const subscriber = await connectOne(url);
  const channels = new Set<string>();
  let self = '';
  let isDeaf = false;
  subscriber.on('message', hear).on('close', () => {
    isDeaf = true;
  });
  return {
    publish: 'publish',
    async add(channel) {
      await subscriber.subscribe(channel);
      channels.add(channel);
    },
    delete(channel) {
      channels.delete(channel);
      subscriber.unsubscribe(channel).catch(ignore);
    },
    async mend(node) {
      const isWhole = node === self && !isDeaf;
      if (!isWhole) {
        if (self) await subscriber.unsubscribe(nodeKey(self));
        await subscriber.subscribe(nodeKey(node), ...channels);
        [self, isDeaf] = [node, false];
      }
      await subscriber.ping();
      return isWhole ? [] : [...channels];
    },
    isListening: async (node) => Boolean((await redis.pubsub('NUMSUB', nodeKey(node)))[1]),
    reconnect: () => reconnect(subscriber),
    close: () => subscriber.disconnect(),
  };
}

/** One connection to each primary, for the rooms in its slots. One that meets any trouble is dropped, and made anew. */
function onShards(cluster: Cluster, hear: Hear): Channels {
  const subscribers = new Map<string, Redis>();
  /** Each channel, with the connection that has it. */
  const channels = new Map<string, Redis | null>();
  const names: string[] = [];

  function drop(subscriber: Redis): void {
    subscriber.disconnect();
    for (const [address, other] of subscribers) if (other === subscriber) subscribers.delete(address);
  }

  function subscriberFor(channel: string): Redis {
    const { host, port, username, password, tls } = holderOf(cluster, channel)?.options ?? {};
    if (!port) throw new Error('No primary holds that slot');
    const address = `${host}:${port}`;
    const known = subscribers.get(address);
    if (known) return known;
    const made = new Redis({
      ...OPTIONS,
      enableOfflineQueue: true,
      host,
      port,
      username,
      password,
      tls,
      retryStrategy: () => null,
    });
    // A server ends the subscriptions of a slot that moves, which the library reports as one of these.
    for (const event of ['error', 'close', 'moved']) made.on(event, () => drop(made));
    subscribers.set(address, made.on('smessage', hear));
    return made;
  }

  /** Says whether it had to. One that fails is tried again at the next beat, and appends find what it missed meanwhile. */
  async function subscribe(channel: string): Promise<boolean> {
    try {
      const subscriber = subscriberFor(channel);
      if (channels.get(channel) === subscriber) return false;
      await subscriber.ssubscribe(channel);
      if (channels.has(channel)) channels.set(channel, subscriber);
      return true;
    } catch {
      return false;
    }
  }

  return {
    publish: 'spublish',
    async add(channel) {
      channels.set(channel, null);
      await subscribe(channel);
    },
    delete(channel) {
      channels.get(channel)?.sunsubscribe(channel).catch(ignore);
      channels.delete(channel);
    },
    async mend(node) {
      if (names.at(-1) !== node) names.push(node);
      for (const subscriber of subscribers.values()) subscriber.ping().catch(() => drop(subscriber));
      const all = [...channels.keys()];
      const mended = await Promise.all(all.map(subscribe));
      return all.filter((_, index) => mended[index]);
    },
    // A node knows its own earlier names. Of another, only its missed beats tell.
    isListening: async (node) => !names.slice(0, -1).includes(node),
    reconnect: () => subscribers.forEach(drop),
    close: () => subscribers.forEach(drop),
  };
}

export const openChannels = async (client: Client, url: string, hear: Hear): Promise<Channels> =>
  client instanceof Cluster ? onShards(client, hear) : onOneServer(client, url, hear);
