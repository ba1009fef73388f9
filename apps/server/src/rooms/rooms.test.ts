import { apply } from '@flipnight/protocol/apply';
import { gameTime, seating } from '@flipnight/protocol/questions';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { range } from '@flipnight/rules/lists';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roomOf } from '../testing/table.ts';
import { nextDue } from './schedule.ts';
import { AWAY_GRACE_MS, HOST_GRACE_MS } from './timings.ts';

const isTurn = ({ match }) => match.state.phase.is === 'turn';
const asked = (table) => table.room.match.players[table.state.phase.seat].id;
const timeLeft = (table) => table.state.phase.until - gameTime(table.room.match.clock, table.now);

function playing(settings = {}) {
  const table = roomOf(['Ann', 'Bo'], { settings });
  table.send('Ann', { type: 'start' });
  table.until(isTurn);
  return table;
}

test('whoever comes and goes, a game ends, and folding its stored events gives the same room', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('flip7', 'flip-hop'),
      fc.array(fc.subarray(['Ann', 'Bo', 'Cy']), { maxLength: 6 }),
      (seed, game, comings) => {
        const table = roomOf(['Ann', 'Bo', 'Cy'], { game, seed });
        table.send('Ann', { type: 'addBot', level: 3 });
        table.send('Ann', { type: 'start' });
        for (const here of comings) {
          const { seq } = table.room;
          table.present(here);
          table.until((room) => room.seq > seq + 20);
        }
        table.present(['Cy']);
        table.until(({ match }) => match.result);
        expect(table.room.match.result).not.toBeNull();
        expect(table.log.map((line) => JSON.parse(line)).reduce(apply, BLANK_ROOM)).toEqual(table.room);
      },
    ),
    { seed: 7, numRuns: 30 },
  );
});

test('with timers off, the game plays safe for somebody away, but only after the grace', () => {
  const table = playing({ turnSeconds: 0 });
  const { seat } = table.state.phase;
  const left = table.now;
  expect(nextDue(table.room, table.now)).toBeNull();
  table.present(['Ann', 'Bo'].filter((id) => id !== asked(table)));
  table.until((room) => !isTurn(room));
  expect([table.now - left, table.state.hands[seat].status]).toEqual([AWAY_GRACE_MS, 'stayed']);
});

test.each([
  ['nobody is connected', (table) => table.present([]), (table) => table.present(['Ann', 'Bo'])],
  [
    'the host pauses',
    ...[true, false].map(
      (paused) => (table) => table.send('Ann', { type: 'pause', match: table.room.match.number, paused }),
    ),
  ],
])('while %s the game waits, and its timer keeps what it had left', (_, stop, resume) => {
  const table = playing();
  table.now += 12_000;
  stop(table);
  expect(nextDue(table.room, table.now)).toBeNull();
  table.now += 3_600_000;
  resume(table);
  expect(timeLeft(table)).toBe(18_000);
});

test('after a crash, timers go on from the last beat, and nobody has used up their grace', () => {
  const table = playing();
  const lastBeat = table.now + 10_000;
  table.now += 600_000;
  table.present(
    ['Ann', 'Bo'].filter((id) => id !== asked(table)),
    'b',
    [['a', lastBeat]],
  );
  expect(timeLeft(table)).toBe(20_000);
  expect(nextDue(table.room, table.now).at).toBe(table.now + AWAY_GRACE_MS);
});

test('when the host has been away a while, the role passes to somebody connected', () => {
  const table = roomOf(['Ann', 'Bo', 'Cy']);
  const left = table.now;
  table.present(['Cy']);
  table.until(({ host }) => host !== 'Ann');
  expect([table.room.host, table.now - left]).toEqual(['Cy', HOST_GRACE_MS]);
});

test('two Sams differ in name and colour', () => {
  const table = roomOf(['Sam']);
  table.join('other', 'ｓａｍ');
  expect(table.room.people.map(({ name, colour }) => [name, colour])).toEqual([
    ['Sam', 0],
    ['ｓａｍ 2', 1],
  ]);
});

test('a latecomer watches, may take over a bot if the host agrees, and the bot goes', () => {
  const table = roomOf(['Ann']);
  table.send('Ann', { type: 'addBot' });
  table.send('Ann', { type: 'start' });
  table.join('Bo');
  expect(table.play('Bo', { type: 'hit', ask: 0 })).toBe('notSeated');
  expect(table.send('Bo', { type: 'askSeat', seat: 0 })).toBe('seatTaken');
  table.send('Bo', { type: 'askSeat', seat: 1 });
  table.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true });
  expect([table.room.match.players, table.room.people].map((list) => list.map(({ id }) => id))).toEqual([
    ['Ann', 'Bo'],
    ['Ann', 'Bo'],
  ]);
});

test('seats follow the host’s order, a host need not play, and a bot gives way to a person', () => {
  const table = roomOf(['Ann', 'Bo'], { game: 'flip-hop' });
  table.send('Ann', { type: 'addBot' });
  table.send('Ann', { type: 'role', person: 'Ann', role: 'spectator' });
  for (const guest of range(7)) table.join(`G${guest}`);
  table.send('Ann', { type: 'reseat', person: 'G6', place: 0 });
  expect(seating(table.room, 8).map(({ id }) => id)).toEqual(['G6', 'Bo', 'G0', 'G1', 'G2', 'G3', 'G4', 'G5']);
});

test('a struck name is gone from the room and cannot come back; the code is blotted out of chat', () => {
  const table = playing();
  table.send('Bo', { type: 'profile', profile: { name: 'Rude' } });
  table.send('Bo', { type: 'chat', text: 'join bcd-fgh now' });
  table.send('Ann', { type: 'strike', text: 'Rude' });
  expect(JSON.stringify(table.room)).not.toContain('Rude');
  expect(table.room.chat[0].text).toBe('join •••••• now');
  expect(table.send('Bo', { type: 'profile', profile: { name: 'Rude' } })).toBe('struckText');
});

test('somebody who leaves keeps their place on the scoreboard, and finds it on coming back', () => {
  const table = playing({ target: 10 });
  table.until(({ match }) => match.result);
  const winner = table.room.past[0].winner.id;
  table.send(winner, { type: 'leave' });
  table.join(winner);
  expect(table.room.people.find(({ id }) => id === winner)).toMatchObject({ wins: 1, games: 1, role: 'player' });
});

test('a room holds 100 people, and starts no game once its history is full', () => {
  const table = roomOf(range(100).map(String));
  expect(table.join('late')).toBe('full');
  table.room = { ...table.room, seq: 200_000 };
  expect(table.send('0', { type: 'start' })).toBe('historyFull');
});

test('striking a line that is somebody’s name takes only the line', () => {
  const table = roomOf(['Ann', 'Bob', 'Cat']);
  table.send('Cat', { type: 'chat', text: 'Bob' });
  table.send('Ann', { type: 'strike', text: 'Bob' });
  table.send('Ann', { type: 'strike', text: 'Bob', notName: true });
  expect([table.room.chat[0].text, table.room.people[1].name]).toEqual(['', 'Bob']);
  expect(table.send('Bob', { type: 'profile', profile: { name: 'Bob', colour: 5 } })).toBe('ok');
});

test('striking a name takes that person’s earlier names, but not from somebody who has one of them now', () => {
  const table = roomOf(['Ann', 'Bo']);
  for (const name of ['Rude', 'Sam', 'Ruder']) {
    table.send('Bo', { type: 'profile', profile: { name } });
    table.send('Bo', { type: 'chat', text: 'Hello' });
  }
  table.join('Sam');
  table.send('Ann', { type: 'strikeName', person: 'Bo' });
  expect(table.room.chat.map(({ by, text }) => by.name + text)).toEqual(['Hello', 'Hello', 'Hello']);
  expect(table.room.people.map(({ name }) => name)).toEqual(['Ann', '', 'Sam']);
});

test('the code is blotted out of names', () => {
  const table = roomOf(['Ann']);
  table.join('Bo', 'b.c.d.f.g.h');
  table.send('Ann', { type: 'profile', profile: { name: 'BCDFGH' } });
  expect(table.room.people.map(({ name }) => name)).toEqual(['•••••• 2', '••••••']);
});

test.each([
  [
    'taken over',
    (table) => [
      table.send('Bo', { type: 'askSeat', seat: 1 }),
      table.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true }),
    ],
  ],
  ['removed', (table, person) => table.send('Ann', { type: 'remove', person })],
])('a bot that is %s keeps its results', (_, oust) => {
  const table = roomOf(['Ann'], { settings: { target: 10 } });
  table.send('Ann', { type: 'addBot' });
  table.send('Ann', { type: 'start' });
  table.until(({ match }) => match.result);
  const { id, wins } = table.room.people[1];
  table.send('Ann', { type: 'start' });
  table.join('Bo');
  oust(table, id);
  expect(table.room.people[1]).toMatchObject({ id, wins, games: 1, role: 'left' });
});

test.each([
  ['another gets the seat', (table) => table.send('Ann', { type: 'answerSeat', person: 'Bo', agreed: true })],
  ['the game is ended', (table) => table.send('Ann', { type: 'end', match: table.room.match.number })],
  ['the game is won', (table) => table.until(({ match }) => match.result)],
])('a request for a seat lapses when %s', (_, change) => {
  const table = roomOf(['Ann'], { settings: { target: 10 } });
  table.send('Ann', { type: 'addBot' });
  table.send('Ann', { type: 'start' });
  for (const id of ['Bo', 'Cy']) table.join(id);
  expect(['Bo', 'Cy'].map((id) => table.send(id, { type: 'askSeat', seat: 1 }))).toEqual(['ok', 'ok']);
  change(table);
  expect(table.room.people.filter(({ wantsSeat }) => wantsSeat !== null)).toEqual([]);
});

test('one person’s invented forfeit beats the votes of six bots', () => {
  const table = roomOf(['Ann', 'Bo'], { game: 'flip-hop' });
  for (const _ of range(6)) table.send('Ann', { type: 'addBot', level: 1 });
  table.send('Ann', { type: 'start' });
  table.until(() => table.state.phase.is === 'race');
  table.play('Ann', { type: 'claim', round: 1, act: 0 });
  table.until(() => table.state.phase.votes?.slice(2).every((vote) => vote !== null));
  table.play('Bo', { type: 'propose', round: 1, text: 'Moo' });
  table.until(() => table.state.phase.is === 'sentence');
  expect(table.state.phase.held.forfeit.text).toBe('Moo');
});
