import { expect, test } from 'vitest';
import { read, tapped } from './draft.ts';

const hand = (taps, settings = {}) =>
  read({ cards: taps.reduce((cards, card) => tapped(cards, card, settings, 2), []) }, settings);

test.each([
  [['12', '5', '12'], { bust: true }],
  [['5', '12', '12'], { bust: true }],
  [['12', '5', '12', '12'], { cards: ['5'] }],
  [['1', '5', '1'], { cards: ['5'] }],
  [['x2', 'x2'], 'empty'],
])('tapping %j means %j', (taps, meant) => {
  expect(hand(taps)).toEqual(meant);
});

test('in the sequel a Lucky 13 allows one more, and under Brutal a minus card after a bust counts', () => {
  const box = 'vengeance';
  expect(hand(['lucky13', '13'], { box })).toEqual({ cards: ['lucky13', '13'] });
  expect(hand(['lucky13', '13', '13'], { box })).toEqual({ bust: true });
  expect(hand(['9', '9', '-4'], { box })).toEqual({ bust: true });
  expect(hand(['9', '-4', '9'], { box, brutal: true })).toEqual({ bust: true });
  expect(hand(['9', '9', '-4'], { box, brutal: true })).toEqual({ total: -4 });
});

test('a sum counts while its next term is being typed', () => {
  expect(['12+', '12+8', '+', '1000'].map((typed) => read({ typed }, {}))).toEqual([
    { total: 12 },
    { total: 20 },
    'notNumber',
    'totalTooHigh',
  ]);
});
