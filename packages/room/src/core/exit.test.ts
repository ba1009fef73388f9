import { BLANK_ROOM } from '@flipnight/protocol/room';
import { expect, test } from 'vitest';
import { FEATURES } from '../features.ts';
import { playGame, roomOf, setRoomOptions, TO_ONE } from '../testing/scripted-room.ts';
import { shownCommits, shownExtra, shownRoom } from './exit.ts';

const READERS = ['host', 'member', 'screen', 'watcher', 'replay', 'stranger'];
const ROOM = { ...BLANK_ROOM, links: { code: 'BCDFGH', watch: 'w' } };

/** All that a reader could be sent of a room: its state, and its every commit. */
const allFor = (reader, { room, log }) =>
  JSON.stringify([shownRoom(FEATURES, reader, room), shownCommits(FEATURES, reader, log.map(JSON.parse), room)]);

test('commits with nothing to hide come back as they are, so that readers share a frame', () => {
  const commits = [{ seq: 1, events: [{ type: 'played', event: { cards: ['7'], secret: null } }] }];
  for (const reader of ['host', 'member', 'screen'])
    expect(shownCommits(FEATURES, reader, commits, ROOM)).toBe(commits);
});

test('a watcher is shown no link, and no code in any text, value or key', () => {
  const settings = { own: [{ text: 'b c d f g h!' }], starter: 'BCDFGH', helps: { BCDFGH: 1, bo: 2 } };
  const { links, settings: shown } = shownRoom(FEATURES, 'watcher', { ...ROOM, settings: { any: settings } });
  expect([links, shown.any]).toEqual([null, { own: [{ text: '••••••!' }], starter: '•', helps: { bo: 2 } }]);
});

test.each(READERS)('a part, a field, an event or a message that nobody has named is not sent to a %s', (reader) => {
  const party = roomOf(['Ann', 'Bo'], TO_ONE);
  setRoomOptions(party, { keep: true });
  playGame(party);
  const { room } = party;
  const more = (value) => ({ ...value, novel: 'NOVEL' });
  const grown = more({
    ...room,
    people: room.people.map(more),
    keeping: more(room.keeping),
    match: more(room.match),
    past: room.past.map(more),
  });
  const log = [JSON.stringify(more({ seq: 9, events: [more({ type: 'novelty' })] }))];
  expect(allFor(reader, { room: grown, log })).not.toContain('NOVEL');
  expect(shownExtra(FEATURES, reader, 'novel', 'NOVEL', room)).toBeUndefined();
});

test('each reader gets just what the manual’s table says', () => {
  const party = roomOf(['Ann', 'Bo', 'Removed'], TO_ONE);
  setRoomOptions(party, { keep: true });
  party.send('Bo', { type: 'chat', text: 'CHATTER' });
  party.send('Bo', { type: 'chat', text: '4821' });
  party.send('Ann', { type: 'strike', text: '4821' });
  party.send('Ann', { type: 'setDate', at: 7_777_777_777 });
  party.send('Ann', { type: 'remove', person: 'Removed' });
  setRoomOptions(party, { hold: true });
  party.send('Bo', { type: 'chat', text: 'WAITING' });
  const probes = {
    code: 'BCDFGH',
    chat: 'CHATTER',
    held: 'WAITING',
    date: '7777777777',
    removals: '"banned":["Removed"]',
    recovery: party.room.keeping.secret,
    strikes: String(party.room.struck[0].hash),
  };
  const seenBy = (reader) => Object.keys(probes).filter((probe) => allFor(reader, party).includes(probes[probe]));
  expect(Object.fromEntries(READERS.map((reader) => [reader, seenBy(reader)]))).toEqual({
    host: ['code', 'chat', 'held', 'date', 'removals'],
    member: ['code', 'chat', 'date'],
    screen: ['code', 'chat', 'date'],
    watcher: [],
    replay: [],
    stranger: ['date'],
  });
});
