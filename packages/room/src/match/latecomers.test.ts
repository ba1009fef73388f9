import { nightTable } from '@flipnight/protocol/night/scoreboard';
import { expect, test } from 'vitest';
import { roomOf } from '../testing/scripted-room.ts';

test('a latecomer watches, may take over a bot if the host agrees, and the bot goes', () => {
  const party = roomOf(['Ann']);
  party.send('Ann', { type: 'addBot' });
  party.send('Ann', { type: 'start' });
  party.join('Bo');
  expect(party.play('Bo', { type: 'hit', ask: 0 })).toBe('notSeated');
  expect(party.send('Bo', { type: 'askSeat', seat: 0 })).toBe('seatTaken');
  party.send('Bo', { type: 'askSeat', seat: 1 });
  party.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true });
  expect([party.room.match.players, party.room.people].map((list) => list.map(({ id }) => id))).toEqual([
    ['Ann', 'Bo'],
    ['Ann', 'Bo'],
  ]);
});

test.each([
  [
    'taken over',
    (party) => [
      party.send('Bo', { type: 'askSeat', seat: 1 }),
      party.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true }),
    ],
  ],
  ['removed', (party, person) => party.send('Ann', { type: 'remove', person })],
])('a bot that is %s keeps its results', (_, oust) => {
  const party = roomOf(['Ann'], { settings: { target: 10 } });
  party.send('Ann', { type: 'addBot' });
  party.send('Ann', { type: 'start' });
  party.until(({ match }) => match.result);
  const { id } = party.room.people[1];
  const before = nightTable(party.room).find((row) => row.id === id);
  party.send('Ann', { type: 'start' });
  party.join('Bo');
  oust(party, id);
  expect(party.room.people[1]).toMatchObject({ id, role: 'left' });
  expect(nightTable(party.room)).toContainEqual({ ...before, games: 1 });
});

test.each([
  ['another gets the seat', (party) => party.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true })],
  ['the game is ended', (party) => party.send('Ann', { type: 'end', match: party.room.match.number })],
  ['the game is won', (party) => party.until(({ match }) => match.result)],
])('a request for a seat lapses when %s', (_, change) => {
  const party = roomOf(['Ann'], { settings: { target: 10 } });
  party.send('Ann', { type: 'addBot' });
  party.send('Ann', { type: 'start' });
  for (const id of ['Bo', 'Cy']) party.join(id);
  expect(['Bo', 'Cy'].map((id) => party.send(id, { type: 'askSeat', seat: 1 }))).toEqual(['ok', 'ok']);
  change(party);
  expect(party.room.people.filter(({ wantsSeat }) => wantsSeat !== null)).toEqual([]);
});
