import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { cardsOnTable } from '../cards/apply.ts';
import { advance, choose, makeTable } from '../cards/dealer.ts';
import { odds } from '../cards/odds.ts';
import { beatMs } from '../cards/pace.ts';
import { flip7 } from '../flip7/game.ts';
import { range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { apply, effects } from './apply.ts';
import { botAnswer } from './bots.ts';
import { CARDS, DECK, EMPTY_PILE, fullPile, withCards } from './deck.ts';
import { scoring } from './score.ts';
import { variant } from './variant.ts';

function play(seed, levels, settings = {}) {
  const random = seeded(seed);
  const first = flip7.start({ ...flip7.defaults, ...settings }, levels.map(String), contextAt(0, random));
  return playOut(flip7, first, levels, random);
}

/** A table at which seat 0 is being asked to hit or stay. */
function tableWith(hands, totals = hands.map(() => 0)) {
  const table = makeTable(DECK, flip7.defaults, hands.length, hands.length - 1, 0, 0);
  const taken = withCards(
    EMPTY_PILE,
    hands.flatMap((hand) => hand.cards),
  );
  const drawPile = table.drawPile.map((count, place) => count - taken[place]);
  return { ...table, hands, totals, drawPile, phase: { is: 'turn', seat: 0, since: 0, until: 30_000 } };
}
const active = (...cards) => ({ cards, status: 'active' });
const stayed = (...cards) => ({ cards, status: 'stayed' });

test('every game ends, and no card is made or lost on the way', () => {
  // Sharp takes far longer than the cards do, so a table has at most one.
  const others = fc.array(fc.constantFrom(1, 2), { maxLength: 35, size: 'max' });
  const tables = fc.tuple(fc.constantFrom(1, 2, 3), others).map(([first, rest]) => [first, ...rest]);
  fc.assert(
    fc.property(fc.nat(), tables, (seed, levels) => {
      const deck = fullPile(levels.length).join();
      let last = null;
      for (const { state } of play(seed, levels, { turnSeconds: 0 })) {
        const piles = state.drawPile.map((count, place) => count + state.discards[place]);
        if (withCards(piles, cardsOnTable(effects, state)).join() !== deck || Math.min(...state.drawPile) < 0)
          return false;
        last = state;
      }
      return last.totals[last.phase.seat] === Math.max(...last.totals) && Math.max(...last.totals) >= 200;
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('the odds agree with drawing every card of the pile in turn', () => {
  const seen = { reshuffle: 0, second: 0 };
  for (const seed of range(25)) {
    for (const { state } of play(seed, [1, 2, 2, 1, 2])) {
      if (state.phase.is !== 'turn') continue;
      const { seat } = state.phase;
      const draw = vi.fn(() => '0');
      choose(variant, state, seat, 'hit', { now: 0, draw });
      const [pile] = draw.mock.lastCall;
      const cards = CARDS.flatMap((card, place) => Array(pile[place]).fill(card));
      const after = (card) => choose(variant, state, seat, 'hit', { now: 0, draw: () => card }).reduce(apply, state);
      const busting = cards.filter((card) => after(card).hands[seat].status === 'bust').length;
      expect(odds(scoring, state, seat)).toMatchObject({ busting, outOf: cards.length });
      seen.reshuffle += sum(state.drawPile) === 0;
      seen.second += state.hands[seat].cards.includes('second');
    }
  }
  expect(Math.min(seen.reshuffle, seen.second)).toBeGreaterThan(0);
});

test('each card of the pile is drawn by exactly one roll of the dice', () => {
  const deck = fullPile(3);
  expect(
    withCards(
      EMPTY_PILE,
      range(94).map((roll) => DECK.pickCard(deck, (below) => (below === 94 ? roll : -1))),
    ),
  ).toEqual(deck);
});

test('over many games, mean luck is zero within its error', () => {
  const lucks = range(1500).flatMap((seed) => [...play(seed, [2, 1])].at(-1).state.reviews.map(({ luck }) => luck));
  const mean = sum(lucks) / lucks.length;
  const spread = Math.sqrt(sum(lucks.map((luck) => (luck - mean) ** 2)) / lucks.length);
  expect(spread).toBeGreaterThan(20);
  expect(Math.abs(mean)).toBeLessThan((3 * spread) / Math.sqrt(lucks.length));
});

test('the review remembers the boldest hit, and its luck', () => {
  const state = tableWith([active('12', '11', '10'), active('1')]);
  const [review] = choose(variant, state, 0, 'hit', { now: 0, draw: () => '2' }).reduce(apply, state).reviews;
  expect(review.boldest).toMatchObject({ points: 33, risk: 0.333 });
  expect(review.luck).toBeCloseTo(2 - odds(scoring, state, 0).gain);
});

test('a player who runs out of time stays', () => {
  const state = tableWith([active('5'), active('6')]);
  expect(flip7.expire(state, contextAt(30_000, seeded(1))).reduce(apply, state).hands[0].status).toBe('stayed');
});

test('an answer to an earlier question is stale', () => {
  const state = { ...tableWith([active('5')]), ask: 4 };
  expect(flip7.decide(state, 0, { type: 'hit', ask: 3 }, contextAt(0, seeded(1)))).toEqual({ refused: 'stale' });
});

test('a queued stay is played without asking', () => {
  const table = { ...tableWith([active('5'), active('6')]), lastTurn: 0, phase: { is: 'showing', until: 0 } };
  const state = flip7
    .decide(table, 1, { type: 'queueStay', round: 1, on: true }, contextAt(0, seeded(1)))
    .reduce(apply, table);
  expect(advance(variant, state, { now: 0 }).reduce(apply, state).hands[1].status).toBe('stayed');
});

test('a large table plays faster', () => {
  const beat = (players) => beatMs(makeTable(DECK, flip7.defaults, players, 0, 0, 0), 'dealt');
  expect(beat(36)).toBeLessThan(beat(4) / 2);
});

test('Sharp banks a win, and pushes when staying would lose', () => {
  expect(botAnswer(tableWith([active('12'), stayed('3')], [190, 100]), 0, 3).type).toBe('stay');
  expect(botAnswer(tableWith([active('12', '11', '10'), stayed('9')], [160, 195]), 0, 3).type).toBe('hit');
});

test('Sharp aims at the rival whom a card hurts, and at itself when that pays', () => {
  const aim = (card, ...hands) =>
    botAnswer(
      { ...tableWith(hands), phase: { is: 'aiming', seat: 0, card, targets: [0, 1], since: 0, until: null } },
      0,
      3,
    ).target;
  expect(aim('freeze', active('12', '11'), active('2'))).toBe(1);
  expect(aim('flip3', active('2'), active('12', '11', '10'))).toBe(1);
  expect(aim('flip3', active('second', '1'), active('second', '0', 'x2'))).toBe(0);
});
