import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { claimable } from '@flipnight/protocol/access/claimable';
import { headToHead, leagueOf, nightsIn } from '@flipnight/protocol/history/league';
import { counted } from '@flipnight/protocol/night/results';
import { join } from '@flipnight/room/access/entry';
import { decide } from '@flipnight/room/core/decide';
import { tick } from '@flipnight/room/core/schedule';
import { FEATURES } from '@flipnight/room/features';
import { readResults } from '@flipnight/room/history/results';
import { Rooms } from '@flipnight/room/hosting/rooms';
import { range } from '@flipnight/rules/lists';
import { seeded, shuffle } from '@flipnight/rules/random';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { openRedis } from '../store/redis.ts';
import { openSqlite } from '../store/sqlite.ts';
import { connect, next, outcome, pair } from '../testing/party.ts';
import { rightClock } from '../testing/stores.ts';
import { nodePlatform } from './platform.ts';

const DAY = 86_400_000;
const RETENTION = { roomMs: 3 * DAY, replayMs: 30 * DAY };
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

/** Each gives the way to open the store at a time. Redis cannot be given a clock, so its keys' times are read against ours. */
const STORES = {
  async sqlite() {
    const folder = tempFolder();
    return async (now) => openSqlite(folder, rightClock(now));
  },
  async redis() {
    const { address } = await startRedis('everysec');
    return async (now) => {
      const redis = new Redis(address);
      for (const key of await redis.keys('flipnight:*'))
        if (Date.now() + (await redis.pttl(key)) < now()) await redis.del(key);
      redis.disconnect();
      return { ...(await openRedis(address)), now };
    };
  },
};

test.each(Object.keys(STORES))(
  'on %s, a kept room lasts a year of weekly nights and restarts, and an ordinary one expires',
  async (kind) => {
    const openStore = await STORES[kind]();
    let now = Date.now();
    const due = (room, context) => tick(FEATURES, room, context);
    async function boot() {
      const store = await openStore(() => now);
      await store.expire();
      const timers = { after: () => () => {} };
      const rooms = new Rooms({ ...nodePlatform(store, RETENTION, pino({ level: 'silent' })), timers });
      return { rooms, store, stop: () => rooms.close().then(() => store.close()) };
    }

    let node = await boot();
    const secret = 'the-owner-of-the-room';
    const [kept, ordinary] = [
      await node.rooms.host({ secret, game: 'scorepad', settings: { target: 20 }, profile: { name: 'Ann' } }),
      await node.rooms.host({ secret, game: 'flip7', profile: { name: 'Ann' } }),
    ];
    const random = seeded(15);
    const recount = Object.fromEntries(
      NAMES.map((name) => [name, { games: 0, wins: 0, points: 0, nightsWon: 0, streak: 0, bestStreak: 0 }]),
    );
    const sizes = [];
    let annAhead = 0;
    for (const week of range(53)) {
      const live = await node.rooms.find(kept.code);
      const send = async (command) =>
        expect(await live.run((room, context) => decide(FEATURES, room, room.host, command, context))).toHaveProperty(
          'seq',
        );
      await live.sync();
      if (week === 0) {
        for (const name of NAMES.slice(1)) await live.run((room) => join(room, name, kept.code, { name }));
        await send({ type: 'options', options: { keep: true } });
      }
      const came = week === 0 ? NAMES : shuffle(NAMES, random).slice(0, 2 + random(3));
      for (const { id, name } of live.room.people)
        if (came.includes(name))
          live.visitors.add({
            pass: { as: 'member', person: id, seat: id },
            connection: { send() {} },
            roundTrip: () => 0,
          });
      await live.sync();
      await live.run(due);
      const tonight = Object.fromEntries(came.map((name) => [name, 0]));
      for (const _ of range(1 + random(3))) {
        await send({ type: 'start' });
        const { number, players } = live.room.match;
        const order = shuffle(came, random);
        for (const { id, name } of players)
          await send({
            type: 'play',
            match: number,
            as: id,
            move: { type: 'score', round: 1, hand: { total: 50 - order.indexOf(name) } },
          });
        now += 600_000;
        await live.run(due);
        for (const [place, name] of order.entries()) {
          const row = recount[name];
          const points = [5, 3, 2, 1][place];
          Object.assign(row, {
            games: row.games + 1,
            wins: row.wins + Number(place === 0),
            points: row.points + points,
            streak: place ? 0 : row.streak + 1,
          });
          row.bestStreak = Math.max(row.bestStreak, row.streak);
          tonight[name] += points + (place ? 0 : 1 / 64);
        }
        annAhead += Number(order.includes('Ann') && order.indexOf('Ann') < order.indexOf('Bo'));
      }
      for (const name of came) recount[name].nightsWon += Number(tonight[name] === Math.max(...Object.values(tonight)));
      sizes.push((await node.store.snapshot(live.id)).length);
      await node.stop();
      now += week === 30 ? 360 * DAY : 7 * DAY;
      node = await boot();
    }

    const { room } = await node.rooms.find(kept.code);
    const { results } = await readResults(node.store, room.id);
    expect(
      Object.fromEntries(
        leagueOf(counted(results, room), { ...room, champions: [] }).map(({ player, ...row }) => [player.name, row]),
      ),
    ).toEqual(recount);
    expect(nightsIn(results).length).toBe(53);
    expect(headToHead(results, room.keeping.owner, 'Bo')[0]).toEqual(annAhead);
    expect(Math.max(...sizes.slice(-10))).toBeLessThan(1.25 * Math.max(...sizes.slice(5, 15)));
    const together = leagueOf(counted(results, { ...room, merges: [{ from: 'Di', into: 'Cy' }] }), room).find(
      ({ player }) => player.name === 'Cy',
    );
    // A game of just those two becomes a game alone, which is no part of the league.
    const isMerged = ({ id }) => id === 'Cy' || id === 'Di';
    expect(together.games).toBe(results.filter(({ lines }) => lines.some(isMerged) && !lines.every(isMerged)).length);
    expect(await node.rooms.find(ordinary.code)).toEqual({ refused: 'noRoom' });

    await node.stop();
    now += 370 * DAY;
    node = await boot();
    expect(await node.rooms.find(kept.code)).toEqual({ refused: 'noRoom' });
    expect((await readResults(node.store, room.id)).results).toEqual([]);
    await node.stop();
  },
  120_000,
);

async function keptRoom(flags) {
  const server = await startServer({ flags });
  const [host, guest] = await pair(server, 'flip7', { target: 1, pace: 'fast', turnSeconds: 2 });
  await host.send({ type: 'options', options: { keep: true } });
  await host.send({ type: 'nameRoom', text: 'Fridays' });
  return { server, host, guest };
}

test('the recovery key goes to the owner and the terminal alone, and gives any browser the room', async () => {
  const { server, host, guest } = await keptRoom();
  const { recovery } = await host.enter(host.code);
  expect(JSON.stringify([await guest.enter(host.code), guest.room, host.room, server.output])).not.toContain(recovery);
  const { output } = await runCommand('rooms', '--data', server.data, '--public-url', 'https://example.org/games/');
  expect(output).toBe(`Fridays, kept by Host: https://example.org/games/r/${host.code}#seat=${recovery}\n`);
  const recovered = await connect(server).enter(host.code, undefined, recovery);
  expect(recovered.you).toEqual(host.you);
  expect(recovered.key === recovery).toBe(false);
});

test('a newcomer gets somebody’s place only when the host agrees, and only one newcomer does', async () => {
  const { server, host, guest } = await keptRoom();
  const [honest, impostor] = [connect(server), connect(server)];
  const claim = (client, person) => client.shipped.visit({ as: 'member', link: host.code, claim: person });
  expect(outcome(await claim(impostor, guest.you))).toBe('noSuchPerson');
  expect(outcome(await claim(impostor, host.you))).toBe('noSuchPerson');
  guest.close();
  await host.until((_, room) => claimable(room).length);
  const replies = [await claim(honest, guest.you), await claim(impostor, guest.you)];
  expect(replies.map(outcome)).toEqual(['needName', 'needName']);
  await host.send({ type: 'answerClaim', device: replies[0].claim.device, agreed: true });
  await honest.until(() => honest.you === guest.you);
  expect(await claim(impostor, guest.you)).toMatchObject({ refused: 'needName', claim: { isRefused: true } });
  const { key } = await honest.enter(host.code);
  expect((await connect(server).enter(host.code, undefined, key)).you).toBe(guest.you);
});

test.each(['sqlite', 'redis'])('on %s, deleting a room puts everybody out and leaves nothing of it', async (kind) => {
  const redis = kind === 'redis' ? await startRedis() : null;
  const { server, host, guest } = await keptRoom(redis ? ['--redis', redis.address] : []);
  await host.send({ type: 'start' });
  await host.until((_, { past }) => past.length);
  expect((await guest.shipped.results()).results).toHaveLength(1);
  const [code] = await Promise.all([next(guest, 'dismissed'), host.send({ type: 'deleteRoom' })]);
  expect(code).toBe('noRoom');
  expect(outcome(await connect(server).enter(host.code, 'New'))).toBe('noRoom');
  const reader = redis && new Redis(redis.address);
  const left = () =>
    reader
      ? reader.keys(`*${host.room.id}*`)
      : withDatabase(server.data, (db) => db.prepare('SELECT room FROM log UNION SELECT id FROM rooms').all());
  await expect.poll(left, { timeout: 30_000, interval: 250 }).toEqual([]);
  reader?.disconnect();
  expect(server.output).not.toMatch(/"level":50/);
});
