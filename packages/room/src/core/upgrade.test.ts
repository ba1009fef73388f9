import { isStruck } from '@flipnight/protocol/chat/strikes';
import { nightTable, tonightsGames } from '@flipnight/protocol/night/scoreboard';
import { expect, test } from 'vitest';
import { upgradeCommit, upgradeRoom } from './upgrade.ts';

const player = (id) => ({ id, name: id, colour: 0, picture: 0, bot: null });
const PLACES = [5, 3, 2];
const result = (number, ...order) => ({
  number,
  game: 'flip7',
  at: number,
  night: 0,
  lines: order.map((id, place) => ({ ...player(id), place: place + 1, score: 0, points: PLACES[place] })),
});
const rows = (room) => nightTable(room).map(({ id, points, wins, games }) => `${id} ${points} ${wins} ${games}`);

/** Of three games, it lists one. */
const FORMAT_3 = {
  id: 'room',
  at: 9,
  night: 0,
  options: { keep: true },
  keeping: { owner: 'Ann', text: '', seasons: [], merges: [] },
  people: ['Ann', 'Bo', 'Cy'].map(player),
  past: [{ ...result(7, 'Cy', 'Bo', 'Ann'), winner: player('Cy') }],
  carried: {
    Ann: { points: 10, wins: 2, games: 2 },
    Bo: { points: 6, wins: 0, games: 2 },
    Cy: { points: 4, wins: 0, games: 2 },
  },
  struck: [],
};
const TABLE = ['Ann 12 2 3', 'Cy 9 1 3', 'Bo 9 0 3'];

test('points that no result explains become one opening result, which is listed as no game', () => {
  const room = upgradeRoom(FORMAT_3, 3);
  expect(rows(room)).toEqual(TABLE);
  expect(tonightsGames(room).map(({ replay }) => replay)).toEqual(['room-7']);
  expect(JSON.stringify(room)).not.toMatch(/"(carried|winner|keep)"/);
});

test('a kept room’s filed results explain them, so that a later merge counts each game once', () => {
  const room = upgradeRoom(
    FORMAT_3,
    3,
    [3, 5].map((number) => result(number, 'Ann', 'Bo', 'Cy')),
  );
  expect([rows(room), room.past.length]).toEqual([TABLE, 3]);
  expect(rows({ ...room, merges: [{ from: 'Bo', into: 'Ann' }] })).toEqual(['Ann 13 2 3', 'Cy 9 1 3']);
});

test.each([
  ['a bare text', 0x8c471e6b],
  ['a name', 0xcf77ca92],
  ['a line', 0x5e071dca],
])('what an earlier release struck as %s stays struck', (kind, mark) => {
  const [{ marks }] = upgradeCommit({ events: [{ type: 'struck', mark }] }, 3).events;
  const as = { 'a bare text': ['name', 'text'], 'a name': ['name'], 'a line': ['text'] }[kind];
  for (const struck of [marks, upgradeRoom({ ...FORMAT_3, struck: [mark] }, 3).struck]) {
    expect(as.filter((of) => isStruck(struck, 'Rude', of))).toEqual(as);
    expect(isStruck(struck, 'Polite', as[0])).toBe(false);
  }
});

test('big screens that an earlier renewal kept have to come in by the new code', () => {
  const screensAfter = (renewed) => upgradeRoom({ ...FORMAT_3, renewed, screens: ['tv'] }, 3).screens;
  expect([screensAfter(false), screensAfter(true)]).toEqual([['tv'], []]);
});
