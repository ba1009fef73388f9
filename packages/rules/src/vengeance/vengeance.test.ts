import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsOnTable } from '../cards/apply.ts';
import { advance } from '../cards/dealer.ts';
import { decide } from '../cards/decide.ts';
import { askedOf } from '../cards/moves.ts';
import { odds } from '../cards/odds.ts';
import { range } from '../lists.ts';
import { pick, seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { apply, effects } from './apply.ts';
import { botAnswer, safeAnswer } from './bots.ts';
import { firstOfSwap } from './choices.ts';
import { DECK } from './deck.ts';
import { vengeance } from './game.ts';
import { variant } from './variant.ts';

/** Anything that the rules allow, at random, a Swap's take-back included. */
const whimsical = (random) => ({
  ...vengeance,
  botMove(state, seat, _, now) {
    const asked = askedOf(state, seat);
    if (!asked) return null;
    const { ask } = state;
    if (asked.is === 'turn')
      return { at: now, move: { type: variant.mayStay(state.hands[seat]) && random(3) === 0 ? 'stay' : 'hit', ask } };
    return {
      at: now,
      move:
        firstOfSwap(state) && random(4) === 0
          ? { type: 'takeBack', ask }
          : { type: 'aim', ask, target: pick(asked.targets, random) },
    };
  },
});

test.each(range(36).map((below) => below + 1))(
  'at %i seats every card is always in exactly one place, and the game ends',
  (seats) => {
    const game = fc.record({
      seed: fc.nat(),
      brutal: fc.boolean(),
      allAtOnce: fc.boolean(),
      byBots: fc.boolean(),
      hasTeams: fc.boolean(),
    });
    fc.assert(
      fc.property(game, ({ seed, byBots, hasTeams, ...settings }) => {
        const random = seeded(seed);
        const lineup = hasTeams && seats > 1 ? { teams: range(seats).map((seat) => seat % 2) } : {};
        let state = vengeance.start(
          { ...vengeance.defaults, ...settings, target: 40 },
          range(seats).map(String),
          contextAt(0, random),
          lineup,
        );
        const whole = DECK.fullPile(seats).join();
        let steps = 0;
        for ({ state } of playOut(
          byBots ? vengeance : whimsical(random),
          state,
          range(seats).map((seat) => (seat === 0 ? 3 : 1 + (seat % 2))),
          random,
        )) {
          const piles = state.drawPile.map((count, place) => count + state.discards[place]);
          if (DECK.withCards(piles, cardsOnTable(effects, state)).join() !== whole || ++steps > 200_000) return false;
        }
        return state.phase.is === 'won';
      }),
      { seed: seats, numRuns: 4 },
    );
  },
);

/** The first seat has drawn a card, and is asked what to do with it. */
function playing(card, ...hands) {
  const opening = vengeance.start(vengeance.defaults, hands.map(String), contextAt(0, seeded(1)));
  const state = {
    ...opening,
    dealt: hands.length,
    hands: hands.map((cards) => ({ cards, status: 'active' })),
    pending: [{ is: 'play', seat: 0, card }],
  };
  return advance(variant, state, { now: 0 }).reduce(apply, state);
}
const after = (state, move, now = 0) =>
  decide(variant, state, state.phase.seat, { ask: state.ask, ...move }, { now }).reduce(apply, state);

test('a Swap’s first pick can be taken back, and that wins no time', () => {
  const begun = after(playing('swap', ['3', '4'], ['5', '6']), { type: 'aim', target: { seat: 0, card: '3' } }, 1000);
  const back = after(begun, { type: 'takeBack' }, 9000);
  expect(back.phase.targets).toHaveLength(4);
  expect(after(back, { type: 'aim', target: { seat: 1, card: '5' } }, 20_000).phase.until).toBe(begun.phase.until);
});

test('only a Swap that is half made can be taken back', () => {
  const state = playing('swap', ['3', '4'], ['5', '6']);
  expect(decide(variant, state, 0, { type: 'takeBack', ask: state.ask }, { now: 0 })).toEqual({
    refused: 'wrongPhase',
  });
});

test('Sharp swaps so as to bust a rival', () => {
  let state = playing('swap', ['9', '2'], ['9', '12', '11']);
  while (state.phase.is === 'aiming') state = after(state, botAnswer(state, 0, 3));
  expect(state.hands.map(({ status }) => status)).toEqual(['active', 'bust']);
});

test('somebody who is away busts nobody by a Swap, and discards the card that matters least', () => {
  let state = playing('swap', ['9', '2'], ['9', '12', '3']);
  while (state.phase.is === 'aiming') state = after(state, safeAnswer(state, 0));
  expect(state.hands.map(({ status }) => status)).toEqual(['active', 'active']);
  const discarding = playing('discard', ['12', '11'], ['13', '1', '10']);
  expect(safeAnswer(discarding, 0).target).toEqual({ seat: 1, card: '1' });
});

test('the odds know the special numbers', () => {
  const state = {
    ...playing('swap', ['7', '13'], ['1']),
    drawPile: DECK.withCards(DECK.emptyPile, ['7', 'unlucky7', '13', 'lucky13', 'zero', '-8']),
  };
  expect(odds(variant, state, 0)).toEqual({ busting: 2, outOf: 6, risk: 1 / 3, gain: (-20 - 13 - 20 + 13 - 20) / 6 });
});
