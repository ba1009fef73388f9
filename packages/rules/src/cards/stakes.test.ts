import { expect, test } from 'vitest';
import { flip7 } from '../flip7/game.ts';
import { variant } from '../flip7/variant.ts';
import { range, update } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { vengeance } from '../vengeance/game.ts';
import { variant as sequel } from '../vengeance/variant.ts';
import { choose } from './dealer.ts';
import { winnerOn } from './ending.ts';
import { standings } from './score.ts';
import { stakesOf } from './stakes.ts';
import { suspense } from './suspense.ts';

const context = () => contextAt(0, seeded(1));
/** A seat is its total, its cards, and how its hand stands. The first is to play. */
const table = (seats, more = {}, game = flip7) => ({
  ...game.start(game.defaults, seats.map(String), context()),
  totals: seats.map(([total]) => total),
  hands: seats.map(([, cards, status = 'active']) => ({ cards: cards.split(' '), status })),
  lastTurn: 1,
  phase: { is: 'turn', seat: 0, since: 0, until: 1 },
  ...more,
});
const BANKED = [174, '12 11 9', 'stayed'];
const needs = (points, total = 206) => ({ is: 'needs', points, rival: { side: 1, total } });

test.each([
  [
    'nothing, early on',
    [
      [20, '5'],
      [30, '9'],
    ],
    {},
    null,
    null,
  ],
  [
    'one card from a Flip 7',
    [
      [0, '0 1 2 3 4 5 x2'],
      [90, '9'],
    ],
    {},
    { is: 'oneFromSeven' },
    null,
  ],
  [
    'stay and lead',
    [
      [80, '12 11'],
      [90, '9'],
    ],
    {},
    { is: 'stayAndLead', total: 103 },
    null,
  ],
  [
    'a total to beat, while a rival plays on',
    [
      [190, '12'],
      [90, '9'],
    ],
    {},
    { is: 'stayToBeat', total: 202 },
    null,
  ],
  ['stay and win', [[190, '12 8'], BANKED], {}, { is: 'stayAndWin', total: 210 }, 0],
  ['the chase of a banked total', [[180, '8 5'], BANKED], {}, needs(14), 0],
  ['a tie is not enough', [[194, '12'], BANKED], {}, needs(1), 0],
  ['no chase while two are in', [[180, '8 5'], BANKED, [0, '1']], {}, needs(14), null],
  ['no chase from too far back', [[20, '5'], BANKED], {}, needs(182), null],
  [
    'the target, for the last one in',
    [
      [180, '8'],
      [90, '9 9', 'bust'],
    ],
    {},
    { is: 'needs', points: 12, rival: null },
    0,
  ],
  [
    'the lead, in a last round',
    [
      [40, '5'],
      [50, '9'],
    ],
    { lastRound: 1 },
    needs(15, 59),
    null,
  ],
  ['twice the gap, in a team of two', [[190, '5'], BANKED, [205, '4', 'stayed']], { teams: [0, 1, 0] }, needs(9), 0],
])('at stake: %s', (_, seats, more, stake, chaser) => {
  expect(stakesOf(variant, table(seats, more))).toMatchObject({ bySeat: { 0: stake }, chaser });
});

test('a banked winning total is the one to beat, and The Zero is never told to stay', () => {
  expect(stakesOf(variant, table([[180, '8'], BANKED])).bySeat[1]).toEqual({ is: 'toBeat', total: 206 });
  expect(stakesOf(sequel, table([[210, 'zero'], BANKED], {}, vengeance)).bySeat[0]).toBeNull();
});

test.each([
  ['Flip 7', flip7, variant, undefined],
  ['teams', flip7, variant, [0, 1, 0, 1, 0]],
  ['With a Vengeance', vengeance, sequel, undefined],
])('%s: what is needed is just enough, and a stay that is said to win does', (_, game, rules, teams) => {
  let checked = 0;
  for (const seed of range(12)) {
    const opening = game.start({ ...game.defaults, target: 60 }, range(5).map(String), context(), { teams });
    for (const { state } of playOut(game, opening, [2, 2, 2, 2, 2], seeded(seed))) {
      if (state.phase.is !== 'turn') continue;
      const { seat } = state.phase;
      const stake = stakesOf(rules, state).bySeat[seat];
      const sideOf = (of) => teams?.[of] ?? of;
      const winsWith = (points) =>
        sideOf(
          winnerOn(
            state,
            update(standings(rules, state), seat, (total) => total + points),
          ),
        ) === sideOf(seat);
      if (stake?.is === 'needs') {
        expect([winsWith(stake.points - 1), winsWith(stake.points)], `seed ${seed}`).toEqual([false, true]);
        checked++;
      }
      if (stake?.is !== 'stayAndWin') continue;
      let after = game.decide(state, seat, { type: 'stay', ask: state.ask }, context()).reduce(game.apply, state);
      for (const _ of range(2)) after = game.expire(after, context()).reduce(game.apply, after);
      expect(sideOf(game.result(after).winner), `seed ${seed}`).toBe(sideOf(seat));
    }
  }
  expect(checked).toBeGreaterThan(10);
});

const hit = (state, card) => choose(variant, state, 0, 'hit', { now: 0, draw: () => card })[1];

test('a card of the last chase hangs longer, whatever it is', () => {
  const [chase, early] = [180, 20].map((total) => table([[total, '8 5'], BANKED]));
  expect(hit(chase, '3').turnsAt - hit(early, '3').turnsAt).toBe(1400);
  expect(hit(chase, '8').turnsAt).toBe(hit(chase, '3').turnsAt);
});

test('while a card is face down, the table is the same whatever the card', () => {
  const state = table([[180, '8 5'], BANKED]);
  const [bust, safe] = ['8', '3'].map((card) => suspense(hit(state, card)).meanwhile(state));
  expect(bust).toEqual(safe);
});

test.each([
  ['robbed', 'steal', { seat: 1, card: '12' }, []],
  ['given a minus card', '-4', 1, []],
  ['left alone', '-4', 0, [1]],
])('a queued stay, when its hand is %s', (_, card, target, queued) => {
  const state = table(
    [
      [0, '5'],
      [0, '12 9'],
    ],
    {
      queued: [1],
      pending: [{ is: 'play', seat: 0, card }],
      phase: { is: 'aiming', seat: 0, card, targets: [target], since: 0, until: null },
    },
    vengeance,
  );
  const events = vengeance.decide(state, 0, { type: 'aim', ask: state.ask, target }, context());
  expect(events.reduce(vengeance.apply, state).queued).toEqual(queued);
});

test('every choice that the timer makes says so', () => {
  const seen = new Set();
  for (const seed of range(30)) {
    const settings = { ...vengeance.defaults, brutal: true, target: 60 };
    for (const { state } of playOut(
      vengeance,
      vengeance.start(settings, ['a', 'b'], context()),
      [1, 1],
      seeded(seed),
    )) {
      if (state.phase.is !== 'aiming' && state.phase.is !== 'turn') continue;
      for (const event of vengeance.expire(state, context())) {
        if (!['chose', 'aimed', 'moved', 'bonusChosen'].includes(event.type)) continue;
        expect(event, `seed ${seed}`).toMatchObject({ forced: 'timer' });
        seen.add(event.type);
      }
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['chose', 'aimed', 'moved']));
});
