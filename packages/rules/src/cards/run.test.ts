import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK } from '../flip7/deck.ts';
import { flip7 } from '../flip7/game.ts';
import { range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, parOn, playOut } from '../simulate.ts';
import { cardsIn } from './apply.ts';
import { dailyOrder } from './daily.ts';
import { sealedOrder } from './run.ts';

const { runs } = flip7;
const FULL = DECK.fullPile(1);

const turnsOf = (deal, level, ghosts = [], dice = 1) => [
  ...playOut(flip7, runs.start(deal, ghosts), [level], seeded(dice)),
];
const traceOf = (...given) => runs.traceOf(turnsOf(...given).at(-1).state);

/** Plays by one rule to the end. */
function playedBy(deal, choose) {
  let state = runs.start(deal, []);
  const states = [];
  for (const context = contextAt(0, seeded(1)); !flip7.result(state); states.push(state)) {
    const move = state.phase.is === 'turn' && { type: choose(state), ask: state.ask };
    state = (move ? flip7.decide(state, 0, move, context) : flip7.expire(state, context)).reduce(flip7.apply, state);
  }
  return states;
}

test('the same choices meet the same cards, whatever the dice, and another seed deals others', () => {
  expect(traceOf({ seed: 'a' }, 2, [], 1)).toEqual(traceOf({ seed: 'a' }, 2, [], 2));
  expect(traceOf({ seed: 'a' }, 2).trails[0]).not.toBe(traceOf({ seed: 'b' }, 2).trails[0]);
});

test('a round’s order holds just the cards that are left, so discards stay out', () => {
  const piles = fc.tuple(...FULL.map((copies) => fc.nat(copies)));
  fc.assert(
    fc.property(piles, fc.string(), (pile, seed) => {
      expect(DECK.withCards(DECK.emptyPile, sealedOrder(DECK, seed, 'round 1', pile))).toEqual(pile);
    }),
    { seed: 1 },
  );
});

test('no card is drawn that the pile lacks, through reshuffles too', () => {
  const states = range(10).flatMap((seed) => playedBy({ seed: String(seed) }, () => 'hit'));
  expect(Math.min(...states.flatMap(({ drawPile }) => drawPile))).toBe(0);
  expect(states.filter(({ run }) => run.shuffledAt !== null).length).toBeGreaterThan(0);
});

test('a run that has not reached 200 ends with its fiftieth round', () => {
  const after = (round) =>
    flip7.expire({ ...runs.start({ seed: 'a' }, []), round, phase: { is: 'scored', until: 0 } }, contextAt(0, null));
  expect([after(49)[0].type, after(50)[0].type]).toEqual(['roundBegan', 'won']);
});

test('players who choose differently still meet mostly the same cards in the same round', () => {
  const firsts = range(40).flatMap((seed) => {
    const [timid, steady] = [1, 2].map((level) => traceOf({ seed: String(seed) }, level).trails);
    return range(8).map((round) => cardsIn(timid[round])[0] === cardsIn(steady[round])[0]);
  });
  expect(firsts.filter(Boolean).length / firsts.length).toBeGreaterThan(0.8);
});

test('the card that somebody declined in one round is no likelier than any other to open the next', () => {
  const repeats = range(2000).filter((seed) => {
    const [one, two] = [1, 2].map((round) => sealedOrder(DECK, String(seed), `round ${round}`, FULL));
    return one[1] === two[0];
  });
  const byChance = sum(FULL.map((copies) => (copies / sum(FULL)) ** 2));
  expect(repeats.length / 2000).toBeCloseTo(byChance, 1.5);
});

test('a daily run draws from the day’s one order, and is the same for everybody beyond a reshuffle too', () => {
  const date = '2027-01-01';
  const [one, other] = [1, 2].map(() =>
    playedBy({ date }, () => 'hit')
      .at(-1)
      .run.trails.flatMap((trail) => cardsIn(trail)),
  );
  expect(one.slice(0, 94)).toEqual(dailyOrder(DECK, date));
  expect(one.length).toBeGreaterThan(94);
  expect(other).toEqual(one);
  expect(traceOf({ date }, 1, [], 1)).toEqual(traceOf({ date }, 1, [], 2));
});

test('a ghost’s points for a round come only as that round is scored', () => {
  const splits = [101, 102];
  for (const { state } of turnsOf({ seed: 'a' }, 2, [{ id: 'Bo', splits, trails: [] }]))
    expect(state.run.ghosts).toEqual([{ id: 'Bo', splits: splits.slice(0, state.rounds.length) }]);
});

test('a daily has no ghost, whose points would give away the cards to come', () => {
  expect(runs.start({ date: '2027-01-01' }, [{ id: 'par', splits: [35], trails: [] }]).run.ghosts).toEqual([]);
});

test('fewest rounds wins, and then the highest total', () => {
  const ranked = [
    [100, 130],
    [100, 100],
    [90, 90, 171],
    [70, 70, 60],
  ];
  expect(ranked.toReversed().toSorted((a, b) => runs.costOf(a) - runs.costOf(b))).toEqual(ranked);
});

test('par is the adviser’s own run', async () => {
  expect(await parOn(flip7, runs, { seed: 'a' }, () => {})).toEqual(traceOf({ seed: 'a' }, 3));
});
