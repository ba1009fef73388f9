import { describe, expect, test } from 'vitest';
import { range } from '../../lists.ts';
import { FLIP7, position, VENGEANCE } from './testing/positions.ts';

describe.each([FLIP7, VENGEANCE])('$name', (deck) => {
  /** What the three bots do, whatever their whims. */
  function movesAt(...where) {
    const state = position(deck, ...where);
    const moves = range(10).flatMap((seed) =>
      [1, 2, 3].map((level) => deck.game.botMove({ ...state, seed }, 0, level).move),
    );
    return [...new Set(moves.map(({ type }) => type))];
  }

  test.each([
    ['as the last one in', ['12 11 10 9', 'stayed: 8'], [150, 195], {}],
    ['with others still in', ['12 11 10 9', 'stayed: 8', '3'], [150, 195, 20], {}],
    ['in the last round', ['12 11 10 9', 'stayed: 8'], [10, 50], { lastRound: 1 }],
    ['for its team', ['12 11 10 9', 'stayed: 8', 'stayed: 3'], [210, 195, 140], { teams: [0, 1, 0] }],
  ])('no bot stays to lose the game, %s', (_, ...where) => {
    expect(movesAt(...where)).toEqual(['hit']);
  });

  test.each([
    ['at a table', ['3', 'stayed: 8'], [198, 150], {}],
    ['alone', ['3'], [198], {}],
    ['for its team', ['3', 'stayed: 8', 'stayed: 4'], [150, 150, 250], { teams: [0, 1, 0] }],
  ])('no bot hits when a stay wins the game, %s', (_, ...where) => {
    expect(movesAt(...where)).toEqual(['stay']);
  });
});
