import { unlessDamaged } from '@flipnight/room/core/unreadable';
import type { Client } from './redis-connection.ts';
import { roomKey } from './redis-connection.ts';
import { checkedReplay, entryRecord, parseEntry } from './replay-entry.ts';
import type { Replays, StoredReplay } from './store.ts';

// Whatever a room does to its keys is one script, so that no other command comes between its parts.

/** Every script is given these keys. The last is a channel and never a key, so a cluster holds a script back while its slot is moving. */
const PARTS = ['log', 'snapshot', 'trimmed', 'replays', 'news'] as const;

/** The list begins after as many records as have been trimmed from it. */
const PREAMBLE = `local log, snapshot, trimmed, replays, news = unpack(KEYS)
local base = tonumber(redis.call('GET', trimmed) or 0)
local function lastAsLong(key) redis.call('PEXPIRE', key, redis.call('PTTL', snapshot)) end
`;

const SCRIPTS = {
  /** How to publish or nothing, after, keep until, snapshot, records... */
  appendLog: `if base + redis.call('LLEN', log) ~= tonumber(ARGV[2]) then return 0 end
if #ARGV > 4 then
  redis.call('RPUSH', log, unpack(ARGV, 5))
  if ARGV[1] ~= '' then redis.call(ARGV[1], news, ARGV[2] .. '\\n' .. table.concat(ARGV, '\\n', 5)) end
end
if ARGV[4] ~= '' then
  redis.call('SET', snapshot, ARGV[4], 'PXAT', ARGV[3])
  for _, key in ipairs({log, trimmed, replays}) do redis.call('PEXPIREAT', key, ARGV[3]) end
end
return 1`,
  /** After, most, and whether to write something for a WAIT to follow. Gives the count of those before them, then records. */
  readLog: `local from = math.max(0, ARGV[1] - base)
local records = redis.call('LRANGE', log, from, from + ARGV[2] - 1)
if #records > 0 and ARGV[3] ~= '' and redis.call('PTTL', snapshot) > 0 then lastAsLong(log) end
return {base + from, records}`,
  /** Up to. */
  trimLog: `local count = math.min(ARGV[1] - base, redis.call('LLEN', log) - 1)
if count <= 0 or redis.call('PTTL', snapshot) <= 0 then return end
redis.call('LTRIM', log, count, -1)
redis.call('SET', trimmed, base + count)
lastAsLong(trimmed)`,
  /** Its place in the log, or 0 for the snapshot; what must be there; what takes its place. */
  replaceRecord: `if ARGV[1] == '0' then
  if redis.call('GET', snapshot) == ARGV[2] then redis.call('SET', snapshot, ARGV[3], 'KEEPTTL') end
elseif ARGV[1] - base > 0 and redis.call('LINDEX', log, ARGV[1] - base - 1) == ARGV[2] then
  redis.call('LSET', log, ARGV[1] - base - 1, ARGV[3])
end`,
  /** Number, entry, data. */
  putReplay: `if redis.call('PTTL', snapshot) <= 0 then return end
redis.call('HSET', replays, ARGV[1], ARGV[3], 'entry:' .. ARGV[1], ARGV[2])
lastAsLong(replays)`,
};

interface Replies {
  appendLog: number;
  readLog: [before: number, records: string[]];
  trimLog: null;
  replaceRecord: null;
  putReplay: null;
}

export type RunScript = <Name extends keyof Replies>(
  name: Name,
  room: string,
  ...args: (string | number | Buffer)[]
) => Promise<Replies[Name]>;

export const keysOf = (room: string): string[] => PARTS.map((part) => roomKey(room, part));

export function scriptsOn(client: Client): RunScript {
  for (const [name, lua] of Object.entries(SCRIPTS))
    client.defineCommand(name, { numberOfKeys: PARTS.length, lua: PREAMBLE + lua });
  const defined = client as unknown as Record<keyof Replies, (...args: unknown[]) => Promise<never>>;
  return (name, room, ...args) => defined[name](...keysOf(room), ...args);
}

export async function readReplay(client: Client, room: string, number: number): Promise<StoredReplay | null> {
  const [entry, data] = await client.hmgetBuffer(roomKey(room, 'replays'), `entry:${number}`, String(number));
  return entry || data ? checkedReplay(room, String(entry), data ?? Buffer.alloc(0)) : null;
}

export function redisReplays(client: Client, run: RunScript): Replays {
  return {
    async replays(room) {
      const key = roomKey(room, 'replays');
      const fields = (await client.hkeys(key)).filter((field) => field.startsWith('entry:'));
      const entries = fields.length > 0 ? await client.hmget(key, ...fields) : [];
      return entries
        .flatMap((entry) => (entry && unlessDamaged(() => parseEntry(entry))) || [])
        .sort((a, b) => a.number - b.number);
    },
    replay: async (room, number) => (await readReplay(client, room, number))?.data ?? null,
    putReplay: async (room, entry, data) =>
      void (await run('putReplay', room, entry.number, entryRecord(room, { entry, data }), data)),
    replace: async (room, seq, old, record) => void (await run('replaceRecord', room, seq, old, record)),
    dropReplay: async (room, number) =>
      void (await client.hdel(roomKey(room, 'replays'), String(number), `entry:${number}`)),
    trim: async (room, upTo) => void (await run('trimLog', room, upTo)),
  };
}
