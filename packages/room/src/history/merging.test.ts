import { nightTable } from '@flipnight/protocol/night/scoreboard';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { playGame, roomOf, setRoomOptions, TO_ONE } from '../testing/scripted-room.ts';

test.each([
  ['against a third count once', ['Ann', 'Bo', 'Cy'], [13, 13]],
  ['against each other count for nothing', ['Ann', 'Bo'], []],
])('after a merge, games that two entries played %s, however many', (_, names, games) => {
  const party = roomOf(names, TO_ONE);
  setRoomOptions(party, { keep: true });
  const results = range(13).map(() => {
    playGame(party);
    return party.room.past.at(-1);
  });
  const tallies = () => nightTable(party.room).map(({ id, points, wins, games }) => ({ id, points, wins, games }));
  const before = tallies();

  party.send('Ann', { type: 'merge', from: 'Bo', into: 'Ann', results });
  expect(tallies().map((tally) => tally.games)).toEqual(games);

  party.send('Ann', { type: 'unmerge', from: 'Bo' });
  expect(tallies()).toEqual(before);
});

test('a winner who has left is champion again, after being merged away, removed and unmerged', () => {
  const party = roomOf(['Ann', 'Bo', 'Cy'], TO_ONE);
  setRoomOptions(party, { keep: true });
  for (const _ of range(13)) playGame(party);
  const [{ id: winner }] = nightTable(party.room);
  const [host, other] = ['Ann', 'Bo', 'Cy'].filter((id) => id !== winner);
  party.send('Ann', { type: 'handOver', person: host });
  party.send(winner, { type: 'leave' });
  const steps = [
    { type: 'merge', from: winner, into: other },
    { type: 'remove', person: winner },
    { type: 'unmerge', from: winner },
    { type: 'endNight' },
  ];
  expect(steps.map((command) => party.send(host, command))).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(party.room.champions).toEqual([winner]);
});

test('a room that is kept again has its name, its seasons and its merges', () => {
  const party = roomOf(['Ann', 'Bo', 'Cy'], TO_ONE);
  setRoomOptions(party, { keep: true });
  playGame(party);
  for (const command of [
    { type: 'nameRoom', text: 'Fridays' },
    { type: 'newSeason' },
    { type: 'merge', from: 'Cy', into: 'Bo' },
  ])
    party.send('Ann', command);
  const { keeping, merges } = party.room;
  for (const keep of [false, true]) setRoomOptions(party, { keep });
  expect(party.room).toMatchObject({ merges, keeping: { text: 'Fridays', seasons: keeping.seasons } });
});
