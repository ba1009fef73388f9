import { expect, test } from 'vitest';
import { playersNamed, w } from '../../testing/page.ts';

const { nightPlacings, offPodium, placingsOf } = await import('./placings.ts');
const players = playersNamed('Ann', 'Bo', 'Cy', '');
const rows = (placings) => placings.map(({ place, name, figure }) => `${place} ${name} ${figure}`);

test('equal scores share a place, whoever is out comes last, and a struck name is its picture', () => {
  const { heading, placings } = placingsOf(players, { winner: 2, scores: [9, 5, 7, 5], out: [0] }, String, w);
  expect(heading).toBe('Cy wins');
  expect(rows(placings)).toEqual(['1 Cy 7', '2 Bo 5', '2 Star 5', '4 Ann 9, out']);
});

test('with teams, the heading and the podium are the teams’', () => {
  const result = { winner: 1, scores: [9, 6, 1, 8], teams: { of: [0, 1, 0, 1], scores: [5, 7] } };
  const { heading, podium, placings } = placingsOf(players, result, String, w);
  expect(heading).toBe('Team Moon wins');
  expect(rows(podium)).toEqual(['1 Team Moon 7', '2 Team Star 5']);
  expect(rows(placings)).toEqual(['1 Star 8', '1 Bo 6', '2 Ann 9', '2 Cy 1']);
});

test('the night is ranked by points and then wins, without those who have not played', () => {
  const tallies = [
    [5, 0, 2],
    [5, 1, 1],
    [5, 0, 2],
    [0, 0, 0],
  ];
  const lines = tallies.slice(0, 3).map(([points, wins, games], seat) => ({ ...players[seat], points, wins, games }));
  const room = { people: players, merges: [], night: 0, past: [{ number: 0, night: 0, lines, isPartial: true }] };
  expect(rows(nightPlacings(room, w))).toEqual(['1 Bo 5 points', '2 Ann 5 points', '2 Cy 5 points']);
});

test('whoever is not on the podium is listed or counted, and I am always listed', () => {
  const many = playersNamed(...'ABCDEFGHIJ');
  const ending = placingsOf(many, { winner: 0, scores: many.map((_, seat) => 20 - seat) }, String, w);
  expect(offPodium(ending, 7).shown).toHaveLength(7);
  const { shown, more } = offPodium(ending, 4, 'I');
  expect(rows(shown)).toEqual(['4 D 17', '5 E 16', '9 I 12']);
  expect(more).toBe(4);
});
