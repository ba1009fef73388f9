import { nightTable } from '@flipnight/protocol/night/scoreboard';
import { isPlayedOut, partInPlan } from '@flipnight/protocol/plan/state';
import { sum } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { playGame, roomOf } from '../testing/scripted-room.ts';
import { BREAK_MINUTES, refit } from './programme.ts';

function planned(minutes, names = ['Ann', 'Bo', 'Cy']) {
  const party = roomOf(names);
  party.send('Ann', { type: 'plan', minutes });
  return party;
}
const gamesOf = (party) => party.room.plan.games.map(({ game }) => game);

test('a plan has a short warm-up, the games in turn and a final, and fills its time', () => {
  const party = planned(60);
  const minutes = party.room.plan.games.map((game) => game.minutes);
  expect(gamesOf(party)).toEqual(['flip7', 'flip-hop', 'vengeance', 'flip7', 'flip-hop']);
  expect(minutes[0]).toBe(Math.min(...minutes));
  expect(sum(minutes) + 4 * BREAK_MINUTES).toBeCloseTo(60, 0);
});

test('a family is spared the cut-throat game, and a shared phone the race', () => {
  const party = roomOf(['Ann', 'Bo']);
  party.send('Ann', { type: 'night', night: 'family' });
  party.send('Ann', { type: 'addGuest', profile: { name: 'Kid' } });
  party.send('Ann', { type: 'plan', minutes: 60 });
  expect(new Set(gamesOf(party))).toEqual(new Set(['flip7']));
});

test('a game can be swapped or dropped, and choosing another in the lobby swaps the next', () => {
  const party = planned(30);
  party.send('Ann', { type: 'replan', index: 1, game: null });
  party.send('Ann', { type: 'replan', index: 1, game: 'flip7' });
  party.send('Ann', { type: 'configure', game: 'flip-hop' });
  expect(gamesOf(party)).toEqual(['flip-hop', 'flip7']);
  expect(party.send('Ann', { type: 'replan', index: 0, game: 'scorepad' })).toBe('badMove');
});

test('it leaves the room’s own settings alone, seats a latecomer, outlives its host, and doubles the final', () => {
  const party = planned(3, ['Ann', 'Bo']);
  party.send('Ann', { type: 'replan', index: 1, game: 'flip7' });
  playGame(party);
  party.join('Cy');
  party.present(['Ann', 'Bo', 'Cy']);
  party.send('Ann', { type: 'leave' });
  playGame(party);
  expect(party.room.match.players.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  playGame(party);
  expect(party.room.past.map(({ lines }) => Math.max(...lines.map(({ points }) => points)))).toEqual([5, 5, 10]);
  expect(party.room.settings.flip7.target).toBe(200);
});

test('a night that runs late drops a game, and one that runs early adds one', () => {
  const { room } = planned(90);
  const plan = { ...room.plan, played: room.plan.games.length - 3 };
  expect(refit(room, plan, 6)).toHaveLength(plan.games.length - 2);
  expect(refit(room, plan, 80)).toHaveLength(plan.games.length + 1);
});

test('a game that the host has dropped never comes back, however much time there is', () => {
  const party = planned(90);
  while (party.room.plan.games.length > 2) party.send('Ann', { type: 'replan', index: 1, game: null });
  party.send('Ann', { type: 'replan', index: 1, game: 'flip7' });
  party.send('Ann', { type: 'configure', game: 'flip7', settings: { target: 1, turnSeconds: 2 } });
  playGame(party);
  expect(gamesOf(party)).toEqual(['flip7', 'flip7']);
});

test('a game that ends early is made up for at once, and what is then named is what starts', () => {
  const party = planned(30);
  party.send('Ann', { type: 'configure', game: 'flip7', settings: { target: 1, turnSeconds: 2 } });
  playGame(party);
  const { terms } = party.room;
  expect(sum(party.room.plan.games.slice(1).map(({ minutes }) => minutes))).toBeGreaterThan(28);
  party.now += 50_000;
  party.send('Ann', { type: 'start' });
  expect(party.room.match).toMatchObject({
    game: terms.game,
    planned: terms.planned,
    state: { settings: terms.settings },
  });
});

test('a long break shortens the next game while everybody can see it', () => {
  const party = planned(30);
  party.send('Ann', { type: 'configure', game: 'flip7', settings: { target: 1, turnSeconds: 2 } });
  playGame(party);
  const [before, ended] = [party.room.terms.planned.lastRoundAt, party.now];
  party.until(() => party.now - ended >= 600_000);
  expect(party.room.terms.planned.lastRoundAt).toBeLessThan(before * 0.7);
});

test('dropping the final during the game before it leaves that game’s stakes as they were shown', () => {
  const party = planned(3, ['Ann', 'Bo']);
  party.send('Ann', { type: 'replan', index: 1, game: null });
  party.send('Ann', { type: 'start' });
  party.send('Ann', { type: 'replan', index: 1, game: null });
  expect(party.room.match.planned.isFinal).toBe(false);
  party.until(({ match }) => match.result);
  expect(nightTable(party.room)[0].points).toBe(5);
});

test('dropping the final makes no earlier game the final, and leaves the room on a game that was played', () => {
  const party = planned(30);
  party.send('Ann', { type: 'replan', index: 1, game: null });
  party.send('Ann', { type: 'configure', game: 'flip7', settings: { target: 1, turnSeconds: 2 } });
  expect([0, 1].map((index) => partInPlan(party.room, index))).toEqual(['warmUp', 'final']);
  playGame(party);
  expect(party.room.game).toBe('vengeance');
  party.send('Ann', { type: 'replan', index: 1, game: null });
  expect(partInPlan(party.room, 0)).toBe('played');
  expect(isPlayedOut(party.room)).toBe(true);
  expect(party.room.game).toBe('flip7');
});

test('a game under way does not become the final when the final is dropped', () => {
  const party = planned(30);
  party.send('Ann', { type: 'start' });
  for (const index of [2, 1]) party.send('Ann', { type: 'replan', index, game: null });
  expect(partInPlan(party.room, 0)).toBe('warmUp');
});
