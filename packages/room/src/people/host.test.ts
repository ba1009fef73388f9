import { ownerOf } from '@flipnight/protocol/people/identity';
import { describe, expect, test } from 'vitest';
import { roomOf, setRoomOptions } from '../testing/scripted-room.ts';

const ALL = ['Ann', 'Bo', 'Cy'];
const roles = ({ room }) => ({ host: room.host, owner: ownerOf(room) });

describe.each([
  ['an ordinary room', false],
  ['a kept room', true],
])('in %s', (_, keep) => {
  function opened() {
    const party = roomOf(ALL);
    setRoomOptions(party, { keep });
    return party;
  }
  function withStandIn() {
    const party = opened();
    party.present(['Bo', 'Cy']);
    party.until(({ host }) => host === 'Bo');
    return party;
  }

  test('a stand-in runs the games, but cannot keep, delete or take the room', () => {
    const party = withStandIn();
    const tries = [
      { type: 'addBot' },
      { type: 'options', options: { keep: !keep } },
      { type: 'deleteRoom' },
      { type: 'remove', person: 'Ann' },
    ];
    expect(tries.map((command) => party.send('Bo', command))).toEqual(['ok', 'notOwner', 'notOwner', 'badTarget']);
  });

  test.each([
    ['stays', () => {}],
    ['hands over', (party) => party.send('Bo', { type: 'handOver', person: 'Cy' })],
    ['leaves', (party) => party.send('Bo', { type: 'leave' })],
    ['is away too', (party) => party.present(['Cy']) && party.until(({ host }) => host === 'Cy')],
  ])('the host gets the role back on returning, if the stand-in %s', (_, meanwhile) => {
    const party = withStandIn();
    meanwhile(party);
    expect(roles(party).owner).toBe('Ann');
    party.present(ALL);
    expect(roles(party)).toEqual({ host: 'Ann', owner: 'Ann' });
  });

  test.each([
    ['hands over', { type: 'handOver', person: 'Bo' }],
    ['leaves', { type: 'leave' }],
  ])('a host who %s passes on all of it, and a reload does not undo that', (_, command) => {
    const party = opened();
    const key = party.room.keeping?.secret;
    party.send('Ann', command);
    party.present(['Bo', 'Cy']);
    party.join('Ann');
    party.present(ALL);
    expect(roles(party)).toEqual({ host: 'Bo', owner: 'Bo' });
    expect(party.room.keeping?.secret === key).toBe(!keep);
    expect(party.send('Bo', { type: 'options', options: { keep: !keep } })).toBe('ok');
  });

  test('whoever finds the room that its host left empty gets it, unless it is kept', () => {
    const party = opened();
    party.present(['Ann']);
    party.send('Ann', { type: 'leave' });
    party.present(['Cy']);
    party.until(({ host }) => host === 'Cy');
    expect(roles(party).owner).toBe(keep ? 'Ann' : 'Cy');
  });
});
