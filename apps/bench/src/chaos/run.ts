import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import { type RedisServer, type Server, startRedis, startServer } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import type { Commit } from '@flipnight/protocol/room';
import { item, range, sum } from '@flipnight/rules/lists';
import { pick, type Random, seeded } from '@flipnight/rules/random';
import { Redis } from 'ioredis';
import { audit, type Findings } from './audit.ts';
import { ChaosPlayer } from './player.ts';

const GAMES = [
  { game: 'flip7', settings: { pace: 'fast', target: 60 } },
  { game: 'flip-hop', settings: {} },
] as const;
const ROOMS = 8;
const PLAYERS = 3;
/** Once the faults stop, a room that has not moved on within this long is stuck. It outlasts any phase of either game. */
const RECOVERY_MS = 30_000;

export interface Plan {
  readonly store: 'sqlite' | 'redis';
  readonly kills: number;
  readonly seed: number;
  readonly program?: readonly string[];
}

interface Site {
  readonly nodes: readonly Server[];
  readonly redis: RedisServer | null;
  readonly wires: Wire[];
}

async function seat(site: Site, index: number, random: Random): Promise<ChaosPlayer[]> {
  const clients: Client[] = [];
  for (const place of range(PLAYERS)) {
    const wire = await Wire.to(0);
    wire.target = () => pick(site.nodes, random).port;
    site.wires.push(wire);
    const client = new Client(wire.url);
    clients.push(
      await (clients[0] ? client.join(clients[0].code, `P${place}`) : client.host(item(GAMES, index % GAMES.length))),
    );
  }
  await item(clients, 0).send({ type: 'addBot', level: 3 });
  return clients.map((client) => new ChaosPlayer(client, random));
}

async function wreck(
  { nodes, redis, wires }: Site,
  kills: number,
  random: Random,
): Promise<{ kills: number; redisKills: number; cuts: number }> {
  const done = { kills: 0, redisKills: 0, cuts: 0 };
  for (let turn = 1; done.kills < kills; turn++) {
    for (const _ of range(4)) {
      await sleep(100 + random(300));
      pick(wires, random).roundTripMs = pick([0, 0, 30, 300], random);
      pick(wires, random).cut();
      done.cuts++;
    }
    const victim = redis && turn % 5 === 0 ? redis : pick(nodes, random);
    const isGentle = turn % 12 === 0;
    await victim.stop(isGentle ? 'SIGTERM' : 'SIGKILL');
    await sleep(random(300));
    await victim.start();
    if (!isGentle) done.kills++;
    if (!isGentle && victim === redis) done.redisKills++;
  }
  return done;
}

/** Whether every player sees the game move again, and has every command answered. */
async function recovers(players: readonly ChaosPlayer[]): Promise<boolean> {
  const behind = new Set(players);
  for (const player of players) {
    player.client.on(
      'commit',
      ({ events }: Commit) => events.some(({ type }) => type === 'played') && behind.delete(player),
    );
  }
  const deadline = performance.now() + RECOVERY_MS;
  const until = async (test: () => boolean): Promise<boolean> => {
    while (!test() && performance.now() < deadline) await sleep(50);
    return test();
  };
  const movedOn = await until(() => behind.size === 0);
  for (const player of players) player.stop();
  return (await until(() => players.every(({ isWaiting }) => !isWaiting))) && movedOn;
}

async function readLog({ nodes, redis }: Site, room: string): Promise<Commit[]> {
  const reader = redis && new Redis(redis.address);
  const records = reader
    ? await reader.lrange(`flipnight:{${room}}:log`, 0, -1).finally(() => reader.disconnect())
    : withDatabase(
        item(nodes, 0).data,
        (db) => db.prepare('SELECT record FROM log WHERE room = ? ORDER BY seq').raw().all([room]).flat() as string[],
      );
  return records.map((record) => JSON.parse(record.slice(record.indexOf(':') + 1)));
}

export async function runChaos({ store, kills, seed, program }: Plan): Promise<Record<string, number>> {
  const random = seeded(seed);
  const redis = store === 'redis' ? await startRedis() : null;
  const flags = redis ? ['--redis', redis.address] : [];
  const site: Site = {
    redis,
    wires: [],
    nodes: await Promise.all(range(redis ? 3 : 1).map(() => startServer({ flags, program }))),
  };
  const rooms = await Promise.all(range(ROOMS).map((index) => seat(site, index, random)));
  for (const player of rooms.flat()) void player.run();

  const faults = await wreck(site, kills, random);
  const recovered = await Promise.all(rooms.map(recovers));
  for (const { client } of rooms.flat()) client.close();
  for (const node of site.nodes) await node.stop('SIGTERM');
  const findings = await Promise.all(
    rooms.map(async (players) => audit(players, await readLog(site, item(players, 0).client.room.id))),
  );
  await redis?.stop();
  for (const wire of site.wires) wire.close();

  const total = (key: keyof Findings): number => sum(findings.map((found) => found[key]));
  return {
    ...faults,
    games: total('games'),
    acknowledged: total('acknowledged'),
    lost: total('lost'),
    doubled: total('doubled'),
    stuck: recovered.filter((did) => !did).length,
    diverged: total('diverged'),
  };
}
