import { expect, test } from 'vitest';
import { roomOf } from '../testing/scripted-room.ts';

const goOn = (party, by = 'Ann') => party.send(by, { type: 'goOn', match: party.room.match.number });

test('the host alone ends a wait for a flip or a vote that has no clock, and never a race', () => {
  const party = roomOf(['Ann', 'Bo', 'Cy'], { game: 'flip-hop', settings: { noVoteClock: true, roundSeconds: 0 } });
  party.send('Ann', { type: 'start' });
  goOn(party);
  expect(party.state.phase.is).toBe('countdown');
  party.until(({ match }) => match.state.phase.is === 'race');
  goOn(party);
  expect(party.state.phase.is).toBe('race');

  party.play('Ann', { type: 'claim', round: 1, act: 0 });
  party.until(({ match }) => match.state.phase.is === 'vote');
  party.play('Bo', { type: 'vote', round: 1, option: 2 });
  const { forfeit } = party.state.phase.options[2];
  expect(goOn(party, 'Bo')).toBe('notHost');
  goOn(party);
  expect(party.state.phase).toMatchObject({ is: 'sentence', held: { forfeit } });
});

test('the host finishes a scorepad at once, but only when it has a winner', () => {
  const party = roomOf(['Ann', 'Bo'], { game: 'scorepad', settings: { target: 50 } });
  party.send('Ann', { type: 'start' });
  party.play('Bo', { type: 'score', round: 1, hand: { total: 60 } });
  goOn(party);
  expect(party.room.match.result).toBeNull();
  party.play('Ann', { type: 'score', round: 1, hand: { bust: true } });
  goOn(party);
  expect(party.room.match.result).toEqual({ winner: 1, scores: [0, 60] });
});
