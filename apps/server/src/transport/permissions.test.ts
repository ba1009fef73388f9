import { startServer } from '@flipnight/harness/processes';
import { commandSchema } from '@flipnight/protocol/commands';
import { beforeAll, expect, test } from 'vitest';
import { connect, next, outcome, pair } from '../testing/party.ts';

let server = null;
beforeAll(async () => {
  server = await startServer({ flags: ['--commands-per-second', '1000'] });
});

const HOST = ['host'];
const MEMBERS = ['host', 'player', 'spectator'];

/** Each command; who may send it; and whether it needs a game under way. */
const TABLE = {
  play: [({ match }) => ({ match, move: { type: 'queueStay', round: 1, on: false } }), ['host', 'player'], 'playing'],
  profile: [() => ({ profile: { name: 'New' } }), MEMBERS],
  chat: [() => ({ text: 'Hello' }), MEMBERS],
  react: [() => ({ reaction: '👏' }), [...MEMBERS, 'watcher']],
  role: [({ player }) => ({ person: player, role: 'spectator' }), ['host', 'player']],
  askSeat: [() => ({ seat: 2 }), ['spectator'], 'playing'],
  leave: [() => ({}), MEMBERS],
  configure: [() => ({ game: 'flip-hop' }), HOST],
  options: [() => ({ options: { locked: true } }), HOST],
  addBot: [() => ({}), HOST],
  botLevel: [({ bot }) => ({ person: bot, level: 3 }), HOST],
  reseat: [({ player }) => ({ person: player, place: 0 }), HOST],
  remove: [({ bot }) => ({ person: bot }), HOST],
  handOver: [({ player }) => ({ person: player }), HOST],
  answerSeat: [({ spectator }) => ({ person: spectator, agreed: true }), HOST, 'playing'],
  renewLinks: [() => ({}), HOST],
  strike: [() => ({ text: 'Guest' }), HOST],
  strikeName: [({ player }) => ({ person: player }), HOST],
  letBack: [({ removed }) => ({ person: removed }), HOST],
  start: [() => ({}), HOST],
  pause: [({ match }) => ({ match, paused: true }), HOST, 'playing'],
  end: [({ match }) => ({ match }), HOST, 'playing'],
};

test('the table lists every command', () => {
  expect(Object.keys(TABLE).sort()).toEqual(commandSchema.options.map(({ shape }) => shape.type.value).sort());
});

test.each(Object.keys(TABLE))('%s succeeds only for those who may', async (type) => {
  const [fields, allowed, playing] = TABLE[type];
  const [host, player] = await pair(server, 'flip7', { pace: 'relaxed' });
  await host.send({ type: 'addBot' });
  const spectator = await connect(server).join(host.code, 'Spectator');
  const removed = await connect(server).join(host.code, 'Removed');
  // Even the host's own browser can only watch through the watch link.
  const watcher = connect(server, { secret: host.secret });
  await watcher.watch(host.room.links.watch);
  await spectator.send({ type: 'role', person: spectator.you, role: 'spectator' });
  await host.send({ type: 'remove', person: removed.you });
  if (playing) await host.send({ type: 'start' });
  if (playing) await spectator.send({ type: 'askSeat', seat: 2 });

  const order = {
    type,
    ...fields({
      match: host.room.match?.number,
      player: player.you,
      spectator: spectator.you,
      removed: removed.you,
      bot: host.room.people[2].id,
    }),
  };
  const succeeded = [];
  for (const [role, client] of Object.entries({
    stranger: connect(server),
    removed,
    watcher,
    spectator,
    player,
    host,
  })) {
    if (outcome(await client.send(order)) === 'ok') succeeded.unshift(role);
  }
  expect(succeeded).toEqual(allowed);
});

test('a removed browser cannot come back by any link', async () => {
  const [host, guest] = await pair(server);
  const dismissed = next(guest, 'dismissed');
  await host.send({ type: 'remove', person: guest.you });
  expect([
    await dismissed,
    outcome(await guest.enter(host.code, 'Other')),
    outcome(await guest.watch(host.room.links.watch)),
  ]).toEqual(['removed', 'removed', 'removed']);
});

test('the host can remove one watcher', async () => {
  const [host] = await pair(server);
  const watcher = connect(server);
  const [{ ids, watchers }] = await Promise.all([next(host, 'audience'), watcher.watch(host.room.links.watch)]);
  const [code] = await Promise.all([next(watcher, 'dismissed'), host.send({ type: 'remove', person: ids[0] })]);
  expect([watchers, code]).toEqual([1, 'removed']);
});

test('renewed links and a lock keep strangers out, and let members back', async () => {
  const [host, guest] = await pair(server);
  const old = host.room.links;
  await host.send({ type: 'renewLinks' });
  const stranger = connect(server);
  expect(
    [await stranger.enter(old.code, 'S'), await stranger.watch(old.watch), await stranger.enter(host.code)].map(
      outcome,
    ),
  ).toEqual(['linkRenewed', 'linkRenewed', 'needName']);
  await host.send({ type: 'options', options: { locked: true } });
  expect([await stranger.enter(host.code, 'S'), await guest.enter(old.code)].map(outcome)).toEqual(['locked', 'ok']);
});

test('a seat’s key opens that seat from another device', async () => {
  const [host, guest] = await pair(server);
  const { key } = await guest.enter(host.code);
  expect((await connect(server).enter(host.code, undefined, key)).you).toBe(guest.you);
});

test('no secret reaches others, logs or replays, and no code reaches a watcher', async () => {
  const [host, guest] = await pair(server, 'flip7', { target: 1, pace: 'fast' });
  const { key } = await host.enter(host.code);
  const watcher = connect(server);
  const heard = { guest: [], watcher: [await watcher.watch(host.room.links.watch)] };
  guest.socket.onAny((...message) => heard.guest.push(message));
  watcher.socket.onAny((...message) => heard.watcher.push(message));
  for (const client of [host, guest]) {
    client.on('change', () => {
      const { phase, ask } = client.state ?? {};
      if (phase?.seat === client.seat && phase.is !== 'won')
        client.play(phase.is === 'turn' ? { type: 'stay', ask } : { type: 'aim', ask, target: phase.targets[0] });
    });
  }
  await host.send({ type: 'chat', text: `Come to /r/${host.code}` });
  await host.send({ type: 'start' });
  await watcher.until((_, room) => room.past.length);
  const { code } = host;
  await Promise.all([next(watcher, 'dismissed'), host.send({ type: 'renewLinks' })]);
  await host.send({ type: 'strike', text: 'Guest' });
  const replay = await (await fetch(`${server.url}/api/replays/${host.room.id}-${host.room.match.number}`)).text();

  expect(replay).toContain('finished');
  expect(replay).not.toContain('Guest');
  expect(JSON.stringify([heard, replay, server.output])).not.toMatch(new RegExp(`${host.secret}|${key}`));
  expect(JSON.stringify([heard.watcher, replay])).not.toMatch(new RegExp(`${code}|${host.code}`));
});
