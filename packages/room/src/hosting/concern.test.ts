import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { hostedRoom } from '../testing/hosted-room.ts';

/** Ann, who hosts, and Bo have links that note why they matter. */
async function party(game, settings) {
  const hosted = await hostedRoom(game, settings);
  const concerns = {};
  async function enter(name) {
    const link = { roundTrip: () => 0, setConcern: (concern) => Object.assign(concerns, { [name]: concern }) };
    const visitor = hosted.connect(name, { probeLink: () => link });
    return Object.assign(visitor, { you: (await visitor.enter(hosted.code)).you });
  }
  hosted.ann.end();
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  async function passUntil(test) {
    for (const _ of range(300)) if (!test((await hosted.room()).match.state)) await hosted.time.pass(100);
    return (await hosted.room()).match;
  }
  return { ...hosted, ann, bo, concerns, passUntil };
}

test('a lobby waits only for its host, and only while somebody could stand in', async () => {
  const { bo, concerns, time } = await party('flip7');
  expect(concerns).toEqual({ Ann: 'awaited', Bo: 'none' });
  bo.end();
  await time.pass();
  expect(concerns).toEqual({ Ann: 'none', Bo: 'none' });
});

test.each(['flip7', 'vengeance'])('a table of %s waits for whoever is asked', async (game) => {
  const { ann, concerns, passUntil } = await party(game, { turnSeconds: 2 });
  await ann.send({ type: 'start' });
  await passUntil(({ phase }) => phase.is === 'turn' && phase.seat === 1);
  expect(concerns).toEqual({ Ann: 'none', Bo: 'awaited' });
  await passUntil(({ phase }) => phase.is === 'turn' && phase.seat === 0);
  expect(concerns).toEqual({ Ann: 'awaited', Bo: 'none' });
});

test('a player on a shared device is waited for on that device', async () => {
  const { ann, bo, concerns, passUntil, room } = await party('flip7', { turnSeconds: 2 });
  await bo.send({ type: 'addGuest', profile: { name: 'Cy' } });
  await ann.send({ type: 'start' });
  const seat = (await room()).match.players.findIndex(({ name }) => name === 'Cy');
  await passUntil(({ phase }) => phase.is === 'turn' && phase.seat === seat);
  expect(concerns).toEqual({ Ann: 'none', Bo: 'awaited' });
});

test('a ready check waits for those who are not', async () => {
  const { ann, bo, concerns, room } = await party('flip7');
  await ann.send({ type: 'options', options: { readyCheck: 'each' } });
  await ann.send({ type: 'start' });
  expect(concerns.Bo).toBe('awaited');
  await bo.send({ type: 'ready', match: (await room()).match.number });
  expect(concerns.Bo).toBe('none');
});

test('racers matter from the countdown on, but not in a pause, nor once they have gone', async () => {
  const { ann, bo, concerns, passUntil } = await party('flip-hop');
  await ann.send({ type: 'start' });
  const { number: match } = await passUntil(({ phase }) => phase.is === 'countdown');
  expect(concerns).toEqual({ Ann: 'racing', Bo: 'racing' });
  await ann.send({ type: 'pause', match, paused: true });
  expect(concerns).toEqual({ Ann: 'awaited', Bo: 'none' });
  await ann.send({ type: 'pause', match, paused: false });
  bo.end();
  expect(concerns).toEqual({ Ann: 'racing', Bo: 'none' });
});
