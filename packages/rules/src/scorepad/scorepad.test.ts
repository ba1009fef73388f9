import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt } from '../simulate.ts';
import { scorepad } from './game.ts';
import { entryOf, problemWith } from './hand-check.ts';
import { apply, dealerOf, isTieBreak, scoresOf } from './state.ts';

function pad(players, target = 50) {
  const context = contextAt(0, seeded(1));
  const game = {
    state: scorepad.start({ target }, range(players).map(String), context),
    score(seat, hand, more) {
      const events = scorepad.decide(
        game.state,
        seat,
        { type: 'score', round: game.state.sheet.length, hand, ...more },
        context,
      );
      if (!events.refused) game.state = events.reduce(apply, game.state);
      return events.refused ?? 'ok';
    },
    round: (...totals) => totals.map((total, seat) => game.score(seat, { total })),
    result: () => scorepad.result(scorepad.expire(game.state, context).reduce(apply, game.state)),
  };
  return game;
}

const SEVEN = ['12', '11', '10', '9', '8', '7', '6'];

test('it does the sum: doubling first, then plus cards and the bonus', () => {
  expect(
    [{ cards: ['3', '12', 'x2', '+4'] }, { cards: SEVEN }, { cards: ['+6'] }, { bust: true }].map(
      (hand) => entryOf(hand, {}).points,
    ),
  ).toEqual([34, 78, 6, 0]);
});

test('a hand that the deck cannot hold is questioned, and counts only if its player stands by it', () => {
  const game = pad(3);
  game.score(0, { cards: [...SEVEN.slice(1), '1', 'x2'] });
  const problems = [
    { cards: ['1'] },
    { cards: ['x2'] },
    { cards: SEVEN },
    { total: 172 },
    { cards: ['5', '5'] },
    { cards: [...SEVEN, '2'] },
    { total: 171 },
  ];
  expect(problems.map((hand) => problemWith(game.state, 1, 1, entryOf(hand, {}))?.is)).toEqual([
    'shared',
    'shared',
    'twoSevens',
    'tooHigh',
    'tooMany',
    'tooMany',
    undefined,
  ]);
  expect(game.score(1, { cards: ['1'] })).toBe('doubtful');
  expect(game.score(1, { cards: ['5', '5'] }, { anyway: true })).toBe('doubtful');
  expect(game.score(1, { cards: ['1'] }, { anyway: true })).toBe('ok');
});

test('the deal moves on each round, a shared lead plays a tie-break, and a clear one wins', () => {
  const game = pad(3);
  game.round(55, 55, 10);
  expect(dealerOf(game.state)).toBe(1);
  expect(isTieBreak(game.state)).toBe(true);
  expect(game.state.phase.is).toBe('scoring');
  game.round(0, 3, 50);
  expect(game.result()).toEqual({ winner: 2, scores: [55, 58, 60] });
});

test('correcting an earlier round can take a win away, or give one once the round in hand is over', () => {
  const game = pad(2);
  game.round(30, 20);
  game.round(25, 0);
  game.score(0, { total: 3 }, { round: 1 });
  expect(game.state.phase.is).toBe('scoring');
  expect(scoresOf(game.state).totals).toEqual([28, 20]);
  game.score(0, { bust: true });
  game.score(1, { total: 60 }, { round: 2 });
  expect(game.state.phase.is).toBe('scoring');
  game.score(1, { bust: true });
  expect(game.result().winner).toBe(1);
  expect(game.score(0, { total: 1 }, { round: 9 })).toBe('stale');
});

test('an open correction holds the ending, for two minutes at most', () => {
  const game = pad(2);
  game.round(60, 0);
  const hold = (on, now) => {
    game.state = scorepad
      .decide(game.state, 0, { type: 'hold', on }, contextAt(now, seeded(1)))
      .reduce(apply, game.state);
    return scorepad.deadline(game.state);
  };
  expect(scorepad.deadline(game.state)).toBe(8000);
  expect(hold(true, 5000)).toBe(120_000);
  expect(hold(true, 110_000)).toBe(120_000);
  expect(hold(false, 111_000)).toBe(8000);
});

test('it scores the sequel’s cards, and only Brutal goes below 0', () => {
  const points = (cards, brutal) => entryOf({ cards }, { box: 'vengeance', brutal }).points;
  expect(
    [
      ['9', '13', 'half', '-8'],
      ['zero', '12'],
      ['13', 'lucky13'],
      ['3', '-10'],
    ].map((cards) => points(cards, false)),
  ).toEqual([3, 0, 26, 0]);
  expect(points(['3', '-10'], true)).toBe(-7);
  const game = pad(2);
  expect(game.score(0, { total: -5 })).toBe('belowZero');
  expect(game.score(0, { cards: ['13'] })).toBe('badMove');
  game.state = { ...game.state, settings: { target: 50, box: 'vengeance', brutal: true } };
  expect(game.score(0, { cards: ['7', 'unlucky7'] }, { anyway: true })).toBe('doubtful');
  expect(game.score(0, { total: -5 })).toBe('ok');
});

test('the same hand sent twice is entered once, and is no correction', () => {
  const game = pad(2);
  const move = { type: 'score', round: 1, hand: { cards: ['12', '9'] }, replaces: null };
  game.score(0, move.hand, move);
  expect(scorepad.decide(game.state, 0, move, contextAt(0, seeded(1)))).toEqual([]);
});

test('a second phone does not overwrite points that it has not seen', () => {
  const game = pad(2);
  game.score(0, { total: 21 }, { replaces: null });
  expect(game.score(0, { total: 30 }, { replaces: null })).toBe('enteredMeanwhile');
  expect(game.score(0, { total: 30 }, { replaces: 21 })).toBe('ok');
  expect(game.score(0, { total: 5 }, { replaces: 21 })).toBe('enteredMeanwhile');
  expect(game.state.sheet[0][0]).toEqual({ points: 30 });
});

test('only a sheet that has a winner can be finished at once', () => {
  const game = pad(2);
  expect(scorepad.waitsFor(game.state)).toEqual([]);
  game.round(60, 0);
  expect(scorepad.waitsFor(game.state)).toEqual([0, 1]);
});
