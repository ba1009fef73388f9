import { seating } from '@flipnight/protocol/match/seating';
import { nightTable } from '@flipnight/protocol/night/scoreboard';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { playing, roomOf } from '../testing/scripted-room.ts';
import { distinct } from './profile.ts';

test('when the host has been away a while, the role passes to somebody connected', () => {
  const party = roomOf(['Ann', 'Bo', 'Cy']);
  const left = party.now;
  party.present(['Cy']);
  party.until(({ host }) => host !== 'Ann');
  expect(party.room.host).toBe('Cy');
  expect(party.now - left).toEqual(25_000);
});

test('two Sams differ in name and colour', () => {
  const party = roomOf(['Sam']);
  party.join('other', 'ｓａｍ');
  expect(party.room.people.map(({ name, colour }) => [name, colour])).toEqual([
    ['Sam', 0],
    ['ｓａｍ 2', 1],
  ]);
});

test.each([
  ['that nobody chose gives way to a friend’s', true, 1],
  ['that was chosen is kept, though a friend has it', false, 0],
])('a picture %s', (_, anyPicture, given) => {
  const { room } = roomOf(['Ann']);
  expect(distinct(room, 'Bo', { name: 'Bo', picture: room.people[0].picture, anyPicture }).picture).toBe(given);
});

test('seats follow the host’s order, a host need not play, and a bot gives way to a person', () => {
  const party = roomOf(['Ann', 'Bo'], { game: 'flip-hop' });
  party.send('Ann', { type: 'addBot' });
  party.send('Ann', { type: 'role', person: 'Ann', role: 'spectator' });
  for (const guest of range(7)) party.join(`G${guest}`);
  party.send('Ann', { type: 'reseat', person: 'G6', place: 0 });
  expect(seating(party.room, 8).map(({ id }) => id)).toEqual(['G6', 'Bo', 'G0', 'G1', 'G2', 'G3', 'G4', 'G5']);
});

test('somebody who leaves keeps their place on the scoreboard, and finds it on coming back', () => {
  const party = playing({ target: 10 });
  party.until(({ match }) => match.result);
  const winner = party.room.past[0].lines.find(({ place }) => place === 1).id;
  party.send(winner, { type: 'leave' });
  party.join(winner);
  expect(party.room.people.find(({ id }) => id === winner)).toMatchObject({ role: 'player' });
  expect(nightTable(party.room)[0]).toMatchObject({ id: winner, wins: 1, games: 1 });
});

test('the host can tell by name whom they removed, though that person never played', () => {
  const party = roomOf(['Ann', 'Bo']);
  party.send('Ann', { type: 'remove', person: 'Bo' });
  expect(party.room.removed).toMatchObject([{ id: 'Bo', name: 'Bo' }]);
});
