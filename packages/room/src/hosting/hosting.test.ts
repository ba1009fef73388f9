import { GAMES } from '@flipnight/protocol/games';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { hostedRoom } from '../testing/hosted-room.ts';
import { readReplay } from './replays.ts';

const QUICK = { target: 1, turnSeconds: 2, pace: 'fast' };

async function playGames({ ann, time }, games) {
  for (const _ of range(games)) {
    expect(await ann.send({ type: 'start' })).toHaveProperty('seq');
    await time.pass(90_000);
  }
}

test('a watch link gives none of the chat, from before or after', async () => {
  const { ann, connect, room, time } = await hostedRoom();
  await ann.send({ type: 'chat', text: 'PRIVATE' });
  const watcher = connect('Watcher');
  const welcome = await watcher.watch({ watch: (await room()).links.watch });
  await ann.send({ type: 'chat', text: 'PRIVATE too' });
  await time.pass(1000);
  expect(watcher.heard.filter(({ name }) => name === 'commits')).toHaveLength(1);
  expect(JSON.stringify([welcome, watcher.heard])).not.toContain('PRIVATE');
});

test('a strike reaches everybody as the room without it, and its mark reaches nobody', async () => {
  const { ann, code, connect, room } = await hostedRoom();
  const bo = connect('Bo');
  await bo.enter(code);
  await bo.send({ type: 'chat', text: '4821' });
  await ann.send({ type: 'strike', text: '4821' });
  const [{ hash }] = (await room()).struck;
  expect(bo.heard.at(-1)).toMatchObject({ name: 'snapshot', content: { chat: [{ text: '' }] } });
  expect(JSON.stringify([ann.heard, bo.heard, await ann.enter(code)])).not.toContain(hash);
});

test('a new host is shown what waits for a host, and the old one no longer is', async () => {
  const { ann, code, connect } = await hostedRoom();
  const bo = connect('Bo');
  const { you } = await bo.enter(code);
  await ann.send({ type: 'options', options: { hold: true } });
  await bo.send({ type: 'chat', text: 'Waiting' });
  await ann.send({ type: 'handOver', person: you });
  expect([ann, bo].map(({ heard }) => heard.at(-1).content.held[0].forHost)).toEqual([null, { text: 'Waiting' }]);
});

test('a replay opens by its own id, and not by its room and number', async () => {
  const hosted = await hostedRoom('flip7', QUICK);
  await playGames(hosted, 1);
  const { id, match, past } = await hosted.room();
  const opens = async (replay) => (await readReplay(hosted.services(), replay)) !== null;
  expect(past[0].replay).toBe(match.replay);
  const tries = [match.replay, `${id}-${match.number}`, `${id}-${match.number}-${'0'.repeat(24)}`];
  expect(await Promise.all(tries.map(opens))).toEqual([true, false, false]);
});

test('a renewal keeps the big screens that are connected, and no other', async () => {
  const { ann, code, connect, time } = await hostedRoom();
  const [on, off] = [connect('On'), connect('Off')];
  for (const screen of [on, off]) await screen.watch({ code });
  off.end();
  await ann.send({ type: 'renewLinks' });
  await time.pass();
  expect(on.heard.map(({ name }) => name)).not.toContain('dismissed');
  expect(await connect('Off').watch({ code })).toEqual({ refused: 'linkRenewed' });
  expect(await connect('On').watch({ code })).toHaveProperty('room.links.code');
});

test.each([
  ['that was kept before', true],
  ['that never was', false],
])('keeping a room %s gives it all its results, from every night', async (_, keep) => {
  const hosted = await hostedRoom('flip7', QUICK);
  const { ann } = hosted;
  await ann.send({ type: 'addBot' });
  await ann.send({ type: 'options', options: { keep } });
  await playGames(hosted, 12);
  await ann.send({ type: 'options', options: { keep: false } });
  await ann.send({ type: 'endNight' });
  await playGames(hosted, 2);
  await ann.send({ type: 'options', options: { keep: true } });
  expect((await ann.ask('results', { after: 0 })).results).toHaveLength(14);
});

test('the audience’s points and names outlive a restart', async () => {
  const hosted = await hostedRoom('flip7', { turnSeconds: 2, pace: 'fast' });
  const { ann, connect, room, time } = hosted;
  await ann.send({ type: 'addBot' });
  await ann.send({ type: 'options', options: { audience: true } });
  const watch = (await room()).audienceCode;
  const fan = connect('Fan');
  await fan.watch({ watch });
  await fan.send({ type: 'watchAs', name: 'Fan' });
  await ann.send({ type: 'start' });
  const table = () => fan.heard.findLast(({ name }) => name === 'tally')?.content.table;
  while (!table()?.length) {
    const question = GAMES.flip7.rules.predictions.question((await room()).match.state);
    if (question) await fan.send({ type: 'predict', question: question.id, option: question.options[0] });
    await time.pass(300);
  }
  const [{ points }] = table();
  await hosted.restart();
  const again = connect('Fan');
  expect((await again.watch({ watch })).predicted.points).toBe(points);
  await time.pass(1000);
  expect(again.heard.findLast(({ name }) => name === 'tally').content.table).toMatchObject([{ name: 'Fan', points }]);
});

test('a connection that enters nothing is closed in time, however much it asks, and one inside is not', async () => {
  const { ann, code, connect, time } = await hostedRoom();
  const idler = connect('Idler');
  for (const _ of range(4)) {
    expect(idler.isClosed).toBe(false);
    await idler.ask('enter', { secret: idler.secret, code });
    await time.pass(5000);
  }
  expect([idler.isClosed, ann.isClosed]).toEqual([true, false]);
});

test('a renewal keeps a connected big screen in the same commit, so that no kill can come between the two', async () => {
  const { ann, code, connect, log, room } = await hostedRoom();
  const { device } = await connect('Television').watch({ code });
  const { seq } = await ann.send({ type: 'renewLinks' });
  const [record] = await log.read((await room()).id, seq - 1, 1);
  expect(record).toContain(JSON.stringify({ type: 'screenAdmitted', person: device }));
});
