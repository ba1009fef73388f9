import { BLANK_ROOM } from '@flipnight/protocol/room';
import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { expect, test } from 'vitest';
import { replayLink } from './replay-link.ts';
import { roomClient } from './room-client.ts';

const MATCH = { number: 1, game: 'flip7', players: [], state: {}, clock: { is: 'running', behind: 0 }, result: null };
const roomAt = (seq, code = 'BCDFGH') => ({ ...BLANK_ROOM, seq, match: MATCH, links: { code, watch: 'w' } });
const line = (seq, more) => ({
  seq,
  at: 0,
  events: [{ type: 'said', by: { id: 'bo' }, text: `line ${seq}` }],
  ...more,
});

/** A client whose link is played by hand. */
async function inside() {
  const time = fakeTime(0);
  const [asked, sent, problems] = [[], [], []];
  const link = {
    isUp: true,
    opened: 0,
    open(listener) {
      link.tell = listener;
      link.opened++;
    },
    close() {},
    setAlert: (isAlert) => Object.assign(link, { isAlert }),
    ask: (name, request) => new Promise((reply) => asked.push({ name, request, reply })),
    send: (command, answer) => sent.push({ ...command, answer }),
  };
  const client = roomClient(link, { timers: time.timers, now: time.clock, onProblem: (code) => problems.push(code) });
  const waiting = (name) => asked.filter((each) => each.name === name);
  async function reply(name, content) {
    asked.splice(asked.indexOf(waiting(name).at(-1)), 1)[0].reply(content);
    await time.pass();
  }
  const welcome = (room, more) => reply('enter', { room, you: 'ann', now: 5000, key: null, ...more });
  void client.visit({ as: 'member', link: 'bcdfgh' });
  await welcome(roomAt(1));
  return { client, link, time, sent, problems, waiting, reply, welcome, state: client.store.getState };
}

test('commits that it already holds are skipped', async () => {
  const { link, state } = await inside();
  link.tell.commits([line(1), line(2), line(2), line(3)]);
  expect(state().room.chat.map(({ text }) => text)).toEqual(['line 2', 'line 3']);
});

test('a gap is mended by a snapshot, and commits that overtake it are kept', async () => {
  const { link, state, welcome } = await inside();
  link.tell.commits([line(2), line(4)]);
  link.tell.commits([line(5), line(6)]);
  expect(state().room.seq).toBe(2);
  await welcome(roomAt(5));
  expect(state().room).toMatchObject({ seq: 6, chat: [{ text: 'line 6' }] });
});

test('a prediction stands until its own commit, and goes in the same change', async () => {
  const { client, link, state, sent } = await inside();
  const answer = client.play({ type: 'hit' }, ['expected']);
  const seen = [];
  client.store.subscribe(({ room, pending }) => seen.push([room.seq, pending.flatMap(({ expected }) => expected)]));
  link.tell.commits([line(2, { by: 'bo', id: sent[0].id })]);
  link.tell.commits([line(3, { by: 'ann', id: sent[0].id })]);
  expect(seen).toEqual([
    [2, ['expected']],
    [3, []],
  ]);
  expect(await answer).toEqual({ id: sent[0].id, seq: 3 });
  expect(state().pending).toEqual([]);
});

test('a refused move takes the later ones with it, and says why once', async () => {
  const { client, link, state, sent, problems } = await inside();
  const answers = [1, 2, 3].map((act) => client.play({ act }));
  for (const { id } of sent.slice(1)) link.tell.answer({ id, refused: 'tooSoon' });
  expect(state().pending.map(({ move }) => move.act)).toEqual([1]);
  expect(problems).toEqual(['tooSoon']);
  expect(await Promise.all(answers.slice(1))).toEqual([{ id: sent[1].id, refused: 'tooSoon' }, null]);
});

test('after a break, unanswered moves go again with their ids, no longer predicted; new ones are turned down meanwhile', async () => {
  const { client, link, state, sent, problems, welcome } = await inside();
  void client.play({ act: 1 }, ['expected']);
  link.tell.down();
  expect(await client.play({ act: 2 })).toBe(null);
  expect(await client.send({ type: 'start' })).toBe(null);
  expect(problems).toEqual(['offline', 'offline']);
  link.tell.up();
  await welcome(roomAt(2));
  expect(sent).toEqual([sent[0], sent[0]]);
  expect(state().pending).toMatchObject([{ expected: [] }]);
});

test('a command whose link breaks is given up at once', async () => {
  const { client, link, problems } = await inside();
  const answer = client.send({ type: 'start' });
  link.tell.down();
  expect([await answer, problems]).toEqual([null, ['offline']]);
});

test.each([
  ['in a game', {}, true],
  ['in a pause', { clock: { is: 'stopped', at: 0 } }, false],
  ['that is sitting a game out', { players: [] }, false],
  ['at a game on paper', { game: 'scorepad' }, false],
  ['after a game', { result: {} }, false],
])('a client %s is alert to a dead link, or not', async (_, match, isAlert) => {
  const { link } = await inside();
  const people = [{ id: 'ann', nodes: ['here'] }];
  link.tell.snapshot({ ...roomAt(2), people, match: { ...MATCH, players: people, ...match } });
  expect(link.isAlert).toBe(isAlert);
});

test('a command that is never answered is given up after ten seconds', async () => {
  const { client, time, problems } = await inside();
  const answer = client.send({ type: 'start' });
  await time.pass(10_000);
  expect(await answer).toBe(null);
  expect(problems).toEqual(['offline']);
});

test.each([
  ['storeDown', 'inside', 1],
  ['locked', 'shut', 1],
  ['expired', 'shut', 0],
])('refused with %s, it is %s and asks %i more time', async (refused, stage, asks) => {
  const { link, time, state, reply, waiting } = await inside();
  link.tell.up();
  await reply('enter', { refused });
  await time.pass(5000);
  expect(state().stage.is).toEqual(stage);
  expect(waiting('enter').length).toEqual(asks);
});

test('the clock is set by the quickest reading, and half its round trip', async () => {
  const { client, time, reply } = await inside();
  for (const [trip, now] of [
    [300, 1],
    [100, 70_000],
    [200, 2],
  ]) {
    await time.pass(trip);
    await reply('clock', { now });
  }
  expect(client.gameNow()).toBe(70_250);
  expect(client.arrivalTime()).toBe(70_300);
});

test('on waking, a link that does not answer is made anew', async () => {
  const { client, link, reply, state } = await inside();
  void client.wake();
  await reply('clock', null);
  expect(link.opened).toBe(2);
  expect(state().online).toBe(false);
});

test('when the links are renewed it follows the new code, and fetches the new key', async () => {
  const { link, state, waiting, welcome } = await inside();
  link.tell.commits([{ seq: 2, at: 0, events: [{ type: 'linked', links: { code: 'ZZZZZZ', watch: 'x' } }] }]);
  expect(waiting('enter')[0].request.code).toBe('ZZZZZZ');
  await welcome(roomAt(2, 'ZZZZZZ'), { key: 'new' });
  expect(state().key).toBe('new');
});

test('a replay is followed forwards, backwards and by jumps, on the game’s own clock', async () => {
  const paused = (seq, on) => ({ seq, at: seq * 1000, events: [{ type: 'paused', paused: on }] });
  const commits = [
    { seq: 7, at: 7000, events: [{ type: 'started', match: { ...MATCH, paused: false } }] },
    paused(9, true),
    paused(12, false),
  ];
  const link = replayLink({ commits }, '0123456789abcdef-1', () => 0);
  const client = roomClient(link, { now: () => 0 });
  await client.visit();
  const shown = [0, 1, 2, 1, 0, 2].map((frame) => {
    link.seek(frame, false);
    return [client.store.getState().room.match.paused, client.gameNow()];
  });
  expect(shown).toEqual([
    [false, 7000],
    [true, 9000],
    [false, 12_000],
    [true, 9000],
    [false, 7000],
    [false, 12_000],
  ]);
});

test('a fresh snapshot of the same room keeps the feed, less any text that the room no longer holds', async () => {
  const { link, state } = await inside();
  link.tell.commits([line(2), line(3)]);
  const { room } = state();
  link.tell.snapshot({ ...room, chat: room.chat.map((said) => (said.seq === 2 ? { ...said, text: '' } : said)) });
  expect(state().feed.map(({ event }) => event.text)).toEqual(['line 3']);
});
