import { describe, expect, test } from 'vitest';
import { range, sum } from '../../lists.ts';
import { seeded } from '../../random.ts';
import { contextAt } from '../../simulate.ts';
import { advise } from './advise.ts';
import { judge } from './judge.ts';
import { reasonFor } from './reason.ts';
import { reviewGame, reviewPlayer } from './review.ts';
import { FLIP7, played, position, VENGEANCE } from './testing/positions.ts';

function reviewed(deck, ...game) {
  const { opening, events, end } = played(deck, ...game);
  const review = reviewGame(deck.coach, opening, events);
  return { ...review, events, opening, end, of: (seat) => reviewPlayer(deck.coach, review, seat) };
}

/** The events of some moves, by whoever is asked. `timer` lets the time run out. */
function eventsOf({ game }, opening, moves, context = {}) {
  let state = opening;
  return moves.flatMap((move) => {
    const at = { ...contextAt(0, seeded(1)), ...context };
    const events =
      move === 'timer' ? game.expire(state, at) : game.decide(state, state.phase.seat, { ask: state.ask, ...move }, at);
    state = events.reduce(game.apply, state);
    return events;
  });
}

describe.each([FLIP7, VENGEANCE])('$name', (deck) => {
  test('the graph runs from even chances to the winner', () => {
    const { graph, end } = reviewed(deck, [1, 2, 3], 1, { target: 100 });
    expect(graph[0].values.map((chance) => chance.toFixed(2))).toEqual(['0.33', '0.33', '0.33']);
    expect(graph.at(-1).values).toEqual(range(3).map((seat) => Number(seat === end.phase.seat)));
  });

  test('team-mates share one line, and pay for each other’s mistakes', () => {
    const { graph, of } = reviewed(deck, [1, 3, 3, 3], 2, { target: 100 }, { teams: [0, 1, 0, 1] });
    expect(graph.filter(({ values }) => values[0] !== values[2])).toEqual([]);
    expect(of(0).choice).toBeLessThan(0);
    expect(of(2).others).toBeCloseTo(of(0).choice, 9);
    expect(of(1).others).toBeCloseTo(-of(0).choice, 9);
  });

  test('Sharp gives up nothing, and Casual’s turning points are its costliest mistakes', () => {
    const { of, decisions, events, opening } = reviewed(deck, [1, 3], 3);
    expect(of(1)).toMatchObject({ choice: 0, accuracy: 1 });
    expect(of(0).accuracy).toBeLessThan(0.9);
    const points = of(0).turningPoints;
    expect(points.map(({ size }) => size)).toEqual(points.map(({ loss }) => loss).sort((a, b) => b - a));
    expect(points).toHaveLength(3);
    expect(points[0].loss).toBe(Math.max(...decisions.map(({ loss }) => loss)));
    expect(points[0].state).toEqual(events.slice(0, points[0].at).reduce(deck.game.apply, opening));
  });

  test('over many games, a weak player’s results are put down to choice, and luck comes to nothing', () => {
    const reviews = range(100).map((seed) => reviewed(deck, [1, 3], seed, { target: 30 }).of(0));
    const mean = (part) => sum(reviews.map((review) => review[part])) / reviews.length;
    expect(mean('choice')).toBeLessThan(-0.06);
    expect(Math.abs(mean('luck'))).toBeLessThan(0.12);
  });

  test('alone, the review is in rounds', () => {
    const { of, end } = reviewed(deck, [1], 4);
    expect(of(0).end).toBe(end.rounds.length);
    expect(of(0).choice).toBeGreaterThan(0);
  });

  test.each([false, true])('with all at once %s, every choice is judged once, as it was made', (allAtOnce) => {
    const made = [];
    const game = {
      ...deck.game,
      decide(state, seat, move, context) {
        if (advise(deck.coach, state, seat).length > 1)
          made.push(JSON.stringify([state.ask, seat, move.target ?? move.type]));
        return deck.game.decide(state, seat, move, context);
      },
    };
    const { opening, events } = played({ game }, [1, 2, 1], 5, { allAtOnce, brutal: true });
    const judged = [...judge(deck.coach, opening, events)];
    expect(judged.map(({ state, seat, choice }) => JSON.stringify([state.ask, seat, choice])).sort()).toEqual(
      made.sort(),
    );
  });

  test('a stay that the timer made is nobody’s choice', () => {
    const state = position(deck, ['3', '4'], [0, 0]);
    const review = reviewGame(deck.coach, state, eventsOf(deck, state, ['timer']));
    expect(review.decisions[0].loss).toBeGreaterThan(0);
    expect(reviewPlayer(deck.coach, review, 0)).toMatchObject({ choice: 0, accuracy: null, turningPoints: [] });
  });

  test('an obvious choice counts for nothing, unless it is missed', () => {
    const state = position(deck, ['3', '4'], [0, 0]);
    const accuracyAfter = (type) =>
      reviewPlayer(deck.coach, reviewGame(deck.coach, state, eventsOf(deck, state, [{ type }])), 0).accuracy;
    expect([accuracyAfter('hit'), accuracyAfter('stay')]).toEqual([null, 0]);
  });
});

test('on 174, staying on 32 to win costs nothing', () => {
  const state = position(FLIP7, ['12 9 second 11', 'stayed: 8'], [174, 150]);
  expect([...judge(FLIP7.coach, state, eventsOf(FLIP7, state, [{ type: 'stay' }]))]).toMatchObject([{ loss: 0 }]);
});

describe('a Swap', () => {
  const state = position(VENGEANCE, ['9 2', '9 12 11'], [0, 0], { drawn: 'swap' });
  const pick = (seat, card) => ({ type: 'aim', target: { seat, card } });
  const judged = (moves, context) => [...judge(VENGEANCE.coach, state, eventsOf(VENGEANCE, state, moves, context))];

  test('is not judged by a pick that was taken back', () => {
    const moves = [pick(0, '2'), { type: 'takeBack' }, pick(0, '9'), pick(1, '12')];
    expect(judged(moves).map(({ choice }) => choice.card)).toEqual(['9', '12']);
  });

  test('that is made for somebody who is away is not theirs, in either half', () => {
    expect(judged([pick(0, '2'), pick(1, '11')], { isStandIn: true }).map(({ isForced }) => isForced)).toEqual([
      true,
      true,
    ]);
  });
});

test.each([
  [FLIP7, ['12 11 9', 'stayed: 10'], [174, 150], {}, { is: 'stayWins', points: 32 }],
  [FLIP7, ['12 11 9', 'stayed: 10'], [168, 195], {}, { is: 'short', rival: 1, by: 6 }],
  [
    FLIP7,
    ['5', 'stayed: 9', 'bust: 1', 'stayed: 3'],
    [190, 200, 200, 190],
    { teams: [0, 1, 0, 1] },
    { is: 'short', by: 8 },
  ],
  [FLIP7, ['12 8', '5'], [185, 150], {}, { is: 'hardToCatch', rival: 1, needs: 51 }],
  [FLIP7, ['2 3', '5 4'], [196, 190], {}, { is: 'easyToCatch', rival: 1, needs: 3 }],
  [FLIP7, ['12 11 9', 'stayed: 3'], [60, 60], { gone: '12 '.repeat(11) + '11 '.repeat(8) }, { is: 'fewRepeats' }],
  [FLIP7, ['12 11 10', 'stayed: 3'], [60, 60], {}, { is: 'notWorthTheRisk', risk: 1 / 3 }],
  [FLIP7, ['3', '12 11 10'], [60, 60], { drawn: 'flip3' }, { is: 'draws', seat: 1, points: 33, isOwnSide: false }],
  [FLIP7, ['12 11', '3'], [60, 60], { drawn: 'freeze' }, { is: 'stops', seat: 1, points: 3, total: 63 }],
  [VENGEANCE, ['9 2', '9 12 11'], [0, 0], { drawn: 'swap' }, { is: 'busts', seat: 1 }],
  [VENGEANCE, ['9', 'stayed: 12 11'], [0, 0], { drawn: '-8' }, { is: 'changes', seat: 1, by: -8 }],
])('the reason in position %#', (deck, hands, totals, more, reason) => {
  const state = position(deck, hands, totals, more);
  expect(reasonFor(deck.coach, state, 0, advise(deck.coach, state, 0))).toMatchObject(reason);
});
