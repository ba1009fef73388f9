import { describe, expect, test } from 'vitest';
import { range, sum } from '../../lists.ts';
import { seeded } from '../../random.ts';
import { contextAt, playOut } from '../../simulate.ts';
import { askedOf } from '../moves.ts';
import { advise, chancesOf, moveFor } from './advise.ts';
import { FLIP7, played, position, VENGEANCE } from './testing/positions.ts';

const adviceAt = (deck, ...where) => advise(deck.coach, position(deck, ...where), 0);
const bestAt = (...where) => adviceAt(...where)[0].choice;
const chanceOf = (advice, wanted) => advice.find(({ choice }) => choice === wanted).value;

describe.each([FLIP7, VENGEANCE])('$name', (deck) => {
  const stayAt = (...where) => chanceOf(adviceAt(deck, ...where), 'stay');

  test('a stay that wins is certain, and is the best choice', () => {
    expect(adviceAt(deck, ['12 11 9', 'stayed: 10'], [174, 150])[0]).toEqual({ choice: 'stay', value: 1 });
  });

  test('a stay that loses has no chance', () => {
    expect(stayAt(['12 11 9', 'stayed: 10'], [160, 195])).toBe(0);
  });

  test('a stay that ties on the target is an even chance', () => {
    expect(stayAt(['10', 'stayed: 10'], [195, 195])).toBe(0.5);
  });

  test('a lower target is reached sooner', () => {
    expect(stayAt(['12', 'stayed: 10'], [40, 30], { settings: { target: 50 } })).toBe(1);
  });

  test('in the last round, any lead wins', () => {
    expect(stayAt(['3', 'stayed: 10'], [40, 30], { lastRound: 1 })).toBe(1);
    expect(bestAt(deck, ['12 11 10 9', 'stayed: 10'], [0, 35], { lastRound: 1 })).toBe('hit');
  });

  test('a team wins by its average, whatever one member has', () => {
    const hands = ['5', 'stayed: 10', 'stayed: 4', 'stayed: 3'];
    expect(stayAt(hands, [150, 230, 241, 100], { teams: [0, 1, 0, 1] })).toBe(1);
    expect(stayAt(hands, [230, 200, 100, 200], { teams: [0, 1, 0, 1] })).toBe(0);
  });

  test('a rival who is still in may catch a winning score', () => {
    expect(stayAt(['12 11', '5'], [180, 175])).toBeLessThan(stayAt(['12 11', '5'], [180, 120]));
    expect(stayAt(['12 11', '5'], [180, 120])).toBeLessThan(1);
  });

  test('the cards that have gone are counted', () => {
    const where = [
      ['12 11 9', 'stayed: 10 8 6'],
      [60, 60],
    ];
    expect(bestAt(deck, ...where)).toBe('stay');
    expect(bestAt(deck, ...where, { gone: `${'12 '.repeat(11)}${'11 '.repeat(8)}` })).toBe('hit');
  });

  test('alone, it counts rounds, and stops at the target', () => {
    expect(adviceAt(deck, ['5'], [195])[0]).toEqual({ choice: 'stay', value: 1 });
    const [hit, stay] = adviceAt(deck, ['5'], [0]);
    expect(hit.choice).toBe('hit');
    expect(hit.value).toBeLessThan(stay.value);
  });

  test('a head start is worth a better chance from the first card', () => {
    const { opening } = played(deck, [2, 2], 1, { target: 60, helps: { 2: { headStart: 0 } } });
    expect(chancesOf(deck.coach, opening)[0]).toBeCloseTo(0.5, 2);
    expect(chancesOf(deck.coach, { ...opening, totals: [20, 0] })[0]).toBeGreaterThan(0.6);
  });

  test('all at once, it does not look at the choices that others have made', () => {
    const state = position(deck, ['12 11', '10 9 5'], [180, 178], { settings: { allAtOnce: true } });
    const knowing = (choice) => advise(deck.coach, { ...state, picks: [{ seat: 1, secret: { choice } }] }, 0);
    expect(knowing('hit')).toHaveLength(2);
    expect(knowing('hit')).toEqual(knowing('stay'));
  });

  test.each([
    [2, {}, {}],
    [3, { allAtOnce: true, brutal: true }, {}],
    [5, { brutal: true }, { teams: [0, 1, 0, 1, 1] }],
    [18, { target: 30 }, {}],
    [36, { target: 8 }, { teams: range(36).map((seat) => seat % 3) }],
  ])(
    'at %i seats with %j, each legal choice has a chance, and the sides’ chances add up',
    (seats, settings, lineup) => {
      const levels = range(seats).map((seat) => 1 + (seat % 2));
      for (const { state } of played(deck, levels, seats, { target: 70, ...settings }, lineup).turns) {
        const seat = range(seats).find((of) => askedOf(state, of));
        if (seat === undefined && state.phase.is !== 'scored') continue;
        const sides = chancesOf(deck.coach, state).slice(0, new Set(lineup.teams ?? range(seats)).size);
        expect(sum(sides)).toBeCloseTo(1, 6);
        if (seat === undefined) continue;
        const advice = advise(deck.coach, state, seat);
        const legal =
          state.phase.targets ?? (deck.coach.variant.mayStay(state.hands[seat]) ? ['hit', 'stay'] : ['hit']);
        expect(new Set(advice.map(({ choice }) => choice))).toEqual(new Set(legal));
        expect(advice.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
      }
    },
  );

  test('the chance that it gives a chase is what comes of playing it out', () => {
    const state = position(deck, ['9 4', 'stayed: 12 11 10'], [176, 175]);
    const [{ choice, value }] = advise(deck.coach, state, 0);
    const wins = range(800).filter((seed) => {
      const random = seeded(seed);
      const next = deck.game
        .decide(state, 0, moveFor(state, choice), contextAt(0, random))
        .reduce(deck.game.apply, state);
      return [...playOut(deck.game, next, [3, 3], random)].at(-1).state.phase.seat === 0;
    });
    expect(Math.abs(wins.length / 800 - value)).toBeLessThan(0.06);
  });
});

test('a Freeze goes to the rival who could still catch up', () => {
  expect(bestAt(FLIP7, ['12 11', '3', '4'], [180, 60, 185], { drawn: 'freeze' })).toBe(2);
});

test('a spare Second Chance goes to a team-mate, or else to the rival who is furthest behind', () => {
  const where = [
    ['second 5', '6', '7', '8'],
    [100, 150, 40, 120],
  ];
  expect(bestAt(FLIP7, ...where, { drawn: 'second' })).toBe(2);
  expect(bestAt(FLIP7, ...where, { drawn: 'second', teams: [0, 1, 1, 0] })).toBe(3);
});

test('a Steal that takes the lead past the target is a certain win', () => {
  const state = position(VENGEANCE, ['5', 'stayed: 12 3'], [185, 186], { drawn: 'steal' });
  expect(advise(VENGEANCE.coach, state, 0)[0]).toEqual({ choice: 0, value: 1 });
});

test('under Brutal, the bonus is spent on the one rival whom that stops', () => {
  const hands = ['1 2 3 4 5 6 7', 'stayed: 12', 'stayed: 10'];
  const advice = adviceAt(VENGEANCE, hands, [100, 190, 50], { settings: { brutal: true } });
  expect(advice[0].choice).toBe(1);
  expect(chanceOf(advice, 0)).toBe(0);
});
