import { scrubPast } from '@flipnight/protocol/chat/strikes';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { playing, roomOf } from '../testing/scripted-room.ts';

test('a struck name is gone from the room and cannot come back; the code is blotted out of chat', () => {
  const party = playing();
  party.send('Bo', { type: 'profile', profile: { name: 'Rude' } });
  party.send('Bo', { type: 'chat', text: 'join bcd-fgh now' });
  party.send('Ann', { type: 'strikeName', person: 'Bo' });
  expect(JSON.stringify(party.room)).not.toContain('Rude');
  expect(party.room.chat[0].text).toBe('join •••••• now');
  expect(party.send('Bo', { type: 'profile', profile: { name: 'Rude' } })).toBe('struckText');
});

test('striking a line that is somebody’s name takes only the line', () => {
  const party = roomOf(['Ann', 'Bob', 'Cat']);
  party.send('Cat', { type: 'chat', text: 'Bob' });
  party.send('Ann', { type: 'strike', text: 'Bob' });
  party.send('Ann', { type: 'strike', text: 'Cat' });
  expect(party.room.chat[0].text).toBe('');
  expect(party.room.people.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cat']);
  expect(party.send('Bob', { type: 'profile', profile: { name: 'Bob', colour: 5 } })).toBe('ok');
});

test('striking a name takes that person’s earlier names, but not from somebody who has one of them now', () => {
  const party = roomOf(['Ann', 'Bo']);
  for (const name of ['Rude', 'Sam', 'Ruder']) {
    party.send('Bo', { type: 'profile', profile: { name } });
    party.send('Bo', { type: 'chat', text: 'Hello' });
  }
  party.join('Sam');
  party.send('Ann', { type: 'strikeName', person: 'Bo' });
  expect(party.room.chat.map(({ by, text }) => by.name + text)).toEqual(['Hello', 'Hello', 'Hello']);
  expect(party.room.people.map(({ name }) => name)).toEqual(['Ann', '', 'Sam']);
});

test('nothing that is struck is ever forgotten, and a room that can remember no more says so', () => {
  const party = roomOf(['Ann', 'Rude']);
  party.send('Ann', { type: 'strikeName', person: 'Rude' });
  for (const text of range(300)) party.send('Ann', { type: 'strike', text: `${text}` });
  expect(scrubPast({ seq: 1, name: 'Rude' }, party.room).name).toBe('');
  party.send('Ann', { type: 'configure', game: 'flip-hop', settings: { own: [{ text: '0' }] } });
  expect(party.room.settings['flip-hop'].own).toEqual([{ text: '' }]);
  party.room = { ...party.room, struck: range(5000).map((hash) => ({ of: 'text', salt: '', hash })) };
  expect(party.send('Ann', { type: 'strike', text: 'More' })).toBe('tooManyStruck');
});
