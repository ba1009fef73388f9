import { GAMES } from '@flipnight/protocol/games';
import { unready } from '@flipnight/protocol/match/seating';
import { nightTable, totalsTonight } from '@flipnight/protocol/night/scoreboard';
import { PRESETS } from '@flipnight/rules/game';
import { describe, expect, test } from 'vitest';
import { playGame, roomOf, setRoomOptions, TO_ONE } from '../testing/scripted-room.ts';

describe('a night', () => {
  test('Classic undoes any other, and leaves the printed rules', () => {
    for (const night of PRESETS) {
      const party = roomOf(['ann', 'bo']);
      for (const each of [night, 'classic']) party.send('ann', { type: 'night', night: each });
      party.send('ann', { type: 'start' });
      expect(party.state.settings).toEqual({ ...GAMES.flip7.rules.defaults, allAtOnce: false });
      expect(party.state.teams).toBeUndefined();
      expect(party.state.helps).toBeUndefined();
      expect(party.room.match.ready).toBeNull();
    }
  });

  test('a ready check stops the clock until all are, or the host goes on, and can come each round', () => {
    const party = roomOf(['ann', 'bo'], { settings: { turnSeconds: 2 } });
    setRoomOptions(party, { readyCheck: 'each' });
    party.send('ann', { type: 'addBot' });
    party.send('ann', { type: 'start' });
    const match = party.room.match.number;
    party.send('ann', { type: 'ready', match });
    expect(party.due()).toBeNull();
    party.send('bo', { type: 'ready', match });
    party.until(() => false);
    expect(party.state.round).toBe(2);
    expect(unready(party.room).length).toBe(2);
    party.send('ann', { type: 'goOn', match });
    party.until(() => false);
    expect(party.state.round).toBe(3);
  });

  test('a time limit ends a game with a real winner', () => {
    const party = roomOf(['ann', 'bo'], { settings: { target: 1000, turnSeconds: 2 } });
    setRoomOptions(party, { minutes: 1 });
    playGame(party);
    const { winner, scores } = party.room.match.result;
    expect(scores[winner] > scores[1 - winner]).toBe(true);
    expect(scores[winner] < 1000).toBe(true);
  });

  test('teams are evened out round the host’s choices, and all of the winning one win', () => {
    const party = roomOf(['a', 'b', 'c', 'd', 'e'], TO_ONE);
    setRoomOptions(party, { teams: 2 });
    for (const person of ['a', 'b']) party.send('a', { type: 'team', person, team: 1 });
    playGame(party);
    const { teams, phase } = party.state;
    expect(teams).toEqual([1, 1, 0, 0, 0]);
    expect(
      party.room.people.map(({ id }) => totalsTonight(party.room)(id)).map(({ wins, points }) => [wins, points]),
    ).toEqual(teams.map((team) => (team === teams[phase.seat] ? [1, 5] : [0, 3])));
  });

  test('evening up helps whoever has won less, ending the night crowns the leader, and the next starts afresh', () => {
    const party = roomOf(['ann', 'bo'], { settings: { target: 16, turnSeconds: 2 } });
    setRoomOptions(party, { evenUp: true });
    playGame(party);
    const { winner } = party.room.match.result;
    party.send('ann', { type: 'start' });
    expect(party.state.totals[winner]).toBe(0);
    expect(party.state.totals[1 - winner]).toBe(2);
    expect(party.send('ann', { type: 'endNight' })).toBe('gameOn');
    party.send('ann', { type: 'end', match: party.room.match.number });
    party.send('ann', { type: 'endNight' });
    expect(party.room.champions).toEqual([party.room.people[winner].id]);
    party.send('ann', { type: 'start' });
    expect(party.room.champions).toBe(null);
    expect(party.state.totals).toEqual([0, 0]);
    expect(nightTable(party.room)).toEqual([]);
  });
});
