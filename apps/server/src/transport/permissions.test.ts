import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { claimable } from '@flipnight/protocol/access/claimable';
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
  addGuest: [() => ({ profile: { name: 'Kid' } }), MEMBERS],
  shareSeat: [({ guest }) => ({ person: guest, key: 'k'.repeat(43) }), ['player']],
  screenSize: [() => ({ large: true }), MEMBERS],
  ready: [({ match }) => ({ match }), ['host', 'player'], 'waiting'],
  goOn: [({ match }) => ({ match }), HOST, 'waiting'],
  predict: [() => ({ question: 'round 1', option: '0' }), ['watcher'], 'waiting'],
  watchAs: [() => ({ name: 'Fan' }), ['watcher']],
  queue: [() => ({ name: 'Fan' }), ['watcher']],
  night: [() => ({ night: 'team' }), HOST],
  team: [({ player }) => ({ person: player, team: 1 }), HOST],
  lastRound: [({ match }) => ({ match }), HOST, 'playing'],
  endNight: [() => ({}), HOST, 'played'],
  newNight: [() => ({}), HOST],
  letIn: [({ queued }) => ({ person: queued, agreed: true }), HOST],
  approve: [({ held }) => ({ held, agreed: true }), HOST],
  answerClaim: [({ claimer }) => ({ device: claimer, agreed: true }), HOST],
  nameRoom: [() => ({ text: 'Fridays' }), HOST],
  newSeason: [() => ({}), HOST, 'played'],
  merge: [({ player, spectator }) => ({ from: player, into: spectator }), HOST],
  unmerge: [({ player }) => ({ from: player }), HOST],
  setDate: [() => ({ at: 4e12 }), HOST],
  resumeNight: [() => ({}), HOST],
  learning: [() => ({ on: true }), MEMBERS],
  plan: [() => ({ minutes: 30 }), HOST],
  replan: [() => ({ index: 1, game: null }), HOST],
  reopen: [({ match }) => ({ match }), HOST, 'scored'],
  addSeat: [({ spectator }) => ({ person: spectator }), HOST, 'scoring'],
  predictInPlay: [({ match, question }) => ({ match, question, option: 'bust' }), ['player'], 'idle'],
  deleteRoom: [() => ({}), HOST],
};

const secondSeatOut = (opening) => ({
  ...opening,
  hands: opening.hands.map((_, seat) => ({ cards: ['9'], status: seat === 1 ? 'stayed' : 'active' })),
  phase: { is: 'turn', seat: 0, since: 0, until: null },
});

test('the table lists every command', () => {
  expect(Object.keys(TABLE).sort()).toEqual(commandSchema.options.map(({ shape }) => shape.type.value).sort());
});

test.each(Object.keys(TABLE))('%s succeeds only for those who may', async (type) => {
  const [fields, allowed, playing] = TABLE[type];
  const isPad = playing?.startsWith('scor');
  const [host, player] = await pair(
    server,
    isPad ? 'scorepad' : 'flip7',
    isPad
      ? { target: 1 }
      : playing === 'played'
        ? { pace: 'fast', target: 1, turnSeconds: 2, allAtOnce: true }
        : { pace: 'relaxed' },
  );
  await host.send({ type: 'addBot' });
  const spectator = await connect(server).join(host.code, 'Spectator');
  const removed = await connect(server).join(host.code, 'Removed');
  // Even the host's own browser can only watch through the watch link.
  const watcher = connect(server, { secret: host.secret });
  await watcher.watch(host.room.links.watch);
  await spectator.send({ type: 'role', person: spectator.you, role: 'spectator' });
  await host.send({ type: 'remove', person: removed.you });
  await player.send({ type: 'addGuest', profile: { name: 'Tot' } });
  const gone = await connect(server).join(host.code, 'Gone');
  await gone.send({ type: 'role', person: gone.you, role: 'spectator' });
  gone.close();
  await host.send({
    type: 'options',
    options: { audience: true, hold: true, keep: true, readyCheck: playing === 'waiting' ? 'first' : 'off' },
  });
  await host.until((_, room) => claimable(room).length);
  await connect(server).shipped.visit({ as: 'member', link: host.code, claim: gone.you });
  const fan = connect(server);
  await fan.watch(host.room.audienceCode);
  await fan.send({ type: 'queue', name: 'Fan' });
  if (type === 'unmerge') await host.send({ type: 'merge', from: player.you, into: 'long-gone' });
  if (type === 'replan') await host.send({ type: 'plan', minutes: 30 });
  if (playing === 'idle') await host.enter(host.code).then(() => stage(server.data, host, secondSeatOut));
  else if (playing) await host.send({ type: 'start' });
  if (playing === 'scored') {
    for (const [total, { id }] of host.room.match.players.entries())
      await host.send({
        type: 'play',
        match: host.room.match.number,
        as: id,
        move: { type: 'score', round: 1, hand: { total } },
      });
    await host.until((_, room) => room.match.result);
  }
  if (playing === 'playing') await spectator.send({ type: 'askSeat', seat: 2 });
  await host.until((_, room) => room.queue?.length && (playing !== 'played' || room.past.length));

  const order = {
    type,
    ...fields({
      match: host.room.match?.number,
      player: player.you,
      question: 'card 1 0',
      spectator: spectator.you,
      removed: removed.you,
      bot: host.room.people[2].id,
      guest: host.room.people.find(({ keeper }) => keeper).id,
      queued: host.room.queue[0].id,
      held: host.room.held[0].seq,
      claimer: host.room.claims[0].device,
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

test('nobody acts for a seat, or edits a score, that is not theirs to', async () => {
  for (const [game, move, hostMay] of [
    ['flip7', { type: 'queueStay', round: 1, on: false }, false],
    ['scorepad', { type: 'score', round: 1, hand: { total: 9 } }, true],
  ]) {
    const [host, player] = await pair(server, game, game === 'flip7' ? { pace: 'relaxed' } : {});
    await player.send({ type: 'addGuest', profile: { name: 'Kid' } });
    const other = await connect(server).join(host.code, 'Other');
    await host.send({ type: 'start' });
    const { number: match, players } = host.room.match;
    const mayAct = async (client) =>
      (await Promise.all(players.map(({ id }) => client.send({ type: 'play', match, move, as: id })))).map(
        (answer) => outcome(answer) === 'ok',
      );
    expect(await mayAct(player)).toEqual([false, true, true, false]);
    expect(await mayAct(other)).toEqual([false, false, false, true]);
    expect(await mayAct(host)).toEqual([true, hostMay, hostMay, hostMay]);
  }
});

test('a removed browser cannot come back by any link', async () => {
  const [host, guest] = await pair(server);
  const dismissed = next(guest, 'dismissed');
  await host.send({ type: 'remove', person: guest.you });
  expect(await dismissed).toBe('removed');
  expect(outcome(await guest.enter(host.code, 'Other'))).toBe('removed');
  expect(outcome(await guest.watch(host.room.links.watch))).toBe('removed');
});

test('the host can remove one watcher', async () => {
  const [host] = await pair(server);
  const watcher = connect(server);
  const [{ ids, watchers }] = await Promise.all([next(host, 'audience'), watcher.watch(host.room.links.watch)]);
  const [code] = await Promise.all([next(watcher, 'dismissed'), host.send({ type: 'remove', person: ids[0] })]);
  expect(watchers).toBe(1);
  expect(code).toBe('removed');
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
  await host.send({ type: 'strikeName', person: guest.you });
  const replay = await (await fetch(`${server.url}/api/replays/${host.room.match.replay}`)).text();

  expect(replay).toContain('finished');
  expect(replay).not.toContain('Guest');
  expect(JSON.stringify([heard, replay, server.output])).not.toMatch(new RegExp(`${host.secret}|${key}`));
  expect(JSON.stringify([heard.watcher, replay])).not.toMatch(new RegExp(`${code}|${host.code}`));
});
