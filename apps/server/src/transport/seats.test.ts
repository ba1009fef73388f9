import { flip7Position } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { beforeAll, expect, test } from 'vitest';
import { connect, next, outcome, pair } from '../testing/party.ts';

let server = null;
beforeAll(async () => {
  server = await startServer({ flags: ['--commands-per-second', '1000'] });
});

test('a big screen that was let in stays, through a lock, a renewal and a restart, until the host removes it', async () => {
  const own = await startServer();
  const [host] = await pair(own);
  const { code } = host;
  const { secret } = connect(own);
  const show = (from = secret) => connect(own).socket.emitWithAck('watch', { secret: from, code });
  const { device } = await show();
  await host.send({ type: 'options', options: { locked: true } });
  expect([await show(), await show('another-television-set')].map(outcome)).toEqual(['ok', 'locked']);
  await host.send({ type: 'renewLinks' });
  await own.stop();
  await own.start();
  expect((await show()).room.links).toEqual(host.room.links);
  expect(outcome(await connect(own, { secret }).enter(host.code, 'Sneak'))).toBe('locked');
  await host.enter(host.code);
  await host.send({ type: 'remove', person: device });
  expect(outcome(await show())).toBe('removed');
  await host.send({ type: 'letBack', person: device });
  expect(outcome(await show())).toBe('ok');
});

test('each renewal ends the seat links made before it, but not the seats that they opened', async () => {
  const [host, guest] = await pair(server);
  for (let renewals = 0; renewals < 2; renewals++) {
    const { code } = host;
    const { key } = await guest.enter(code);
    const laptop = connect(server);
    expect((await laptop.enter(code, undefined, key)).you).toBe(guest.you);
    laptop.close();
    await host.send({ type: 'renewLinks' });
    const thief = connect(server);
    expect(
      [await thief.enter(code, undefined, key), await thief.enter(host.code, undefined, key)].map(outcome),
    ).toEqual(['linkRenewed', 'needName']);
    expect(outcome(await thief.socket.emitWithAck('watch', { secret: thief.secret, code, key }))).toBe('linkRenewed');
    expect((await connect(server, { secret: laptop.secret }).enter(code, undefined, key)).you).toBe(guest.you);
  }
});

test('leaving on the old device leaves the seat on the new, even while that is away', async () => {
  const [host, guest] = await pair(server);
  const { key } = await guest.enter(host.code);
  const first = connect(server);
  await first.enter(host.code, undefined, key);
  first.close();
  expect(await Promise.all([next(guest, 'dismissed'), guest.send({ type: 'leave' }).then(outcome)])).toEqual([
    'left',
    'ok',
  ]);
  const phone = connect(server, { secret: first.secret });
  expect((await phone.enter(host.code, undefined, key)).you).toEqual(guest.you);
  expect((await guest.enter(host.code)).you).toEqual(guest.you);
  await Promise.all([next(phone, 'dismissed'), guest.send({ type: 'leave', everywhere: true })]);
  expect((await phone.enter(host.code, 'Back', key)).you).toBe(guest.you);
});

test('a replay loses a struck person’s earlier names, and keeps a name that was struck only as a line', async () => {
  const [host, guest] = await pair(server, 'flip7', { pace: 'fast', turnSeconds: 2 });
  await stage(server.data, host, (opening) => ({
    ...flip7Position({ hands: [], next: [], totals: [200, 0] })(opening),
    phase: { is: 'scored', until: 0 },
  }));
  await host.until((_, room) => room.past.length);
  await guest.send({ type: 'profile', profile: { name: 'Later' } });
  await guest.send({ type: 'chat', text: 'Host' });
  await host.send({ type: 'strike', text: 'Host' });
  await host.send({ type: 'strikeName', person: guest.you });
  const { commits } = await (await fetch(`${server.url}/api/replays/${host.room.match.replay}`)).json();
  expect(commits[0].events[0].match.players.map(({ name }) => name)).toEqual(['Host', '']);
});

test('beyond its receipt, a move that names a turn is stale, and one that names a round is made again', async () => {
  const [host] = await pair(server, 'flip7', { turnSeconds: 0 });
  await stage(server.data, host, flip7Position({ hands: [['5'], ['6']], next: ['7'] }));
  await host.until(({ phase }) => phase.is === 'turn');
  const [hit, queue] = [
    { type: 'hit', ask: host.state.ask },
    { type: 'queueStay', round: 1, on: true },
  ];
  await host.play(hit, 'hit');
  const first = await host.play(queue, 'queue');
  for (let move = 0; move < 32; move++) await host.play({ ...queue, on: false });
  await host.until(({ ask }) => ask > hit.ask);
  expect(outcome(await host.play(hit, 'hit'))).toBe('stale');
  expect((await host.play(queue, 'queue')).seq).toBeGreaterThan(first.seq);
});
