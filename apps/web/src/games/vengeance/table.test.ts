// The table that both decks share, tried with the one whose cards move most.
import { stakesOf } from '@flipnight/rules/cards/stakes';
import { range } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt, playOut } from '@flipnight/rules/simulate';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { expect, test } from 'vitest';
import { w as party, playersNamed } from '../../testing/page.ts';
import { layered } from '../../words/layers.ts';
import { en as shared } from '../cards/words/en.ts';
import { en } from './words/en.ts';

const { deckView: deck } = await import('./deck-view.ts');
const { comment } = await import('../cards/commentary.ts');
const { lay } = await import('../cards/lying.ts');
const { stampsOf } = await import('../cards/moment.ts');
const { briefNames } = await import('../cards/names.ts');
const { previewOf } = await import('../cards/preview.ts');
const { promptOf } = await import('../cards/prompt.ts');
const { sceneOf } = await import('../cards/scene.ts');
const { boxOf } = await import('../cards/seat-box.ts');
const { stakesLine } = await import('../cards/stake-words.ts');
const { caption } = await import('../cards/narration.ts');

const w = { ...party, ...layered({ en: shared }, { en }).en, figure: String };
const told = (state, seat = null) => ({ state, seat, w, name: (of) => ['Ann', 'Bo', 'Cy'][of] ?? `P${of}` });
const context = () => contextAt(0, seeded(1));
const opening = (seats, settings) =>
  vengeance.start({ ...vengeance.defaults, ...settings }, range(seats).map(String), context());
const table = (hands, more = {}, settings = {}) => ({
  ...opening(hands.length, settings),
  hands: hands.map((cards) => ({ cards: cards.split(' '), status: 'active' })),
  totals: hands.map(() => 100),
  dealt: hands.length,
  lastTurn: 0,
  ...more,
});
const next = (state, events = vengeance.expire(state, context())) => events.reduce(vengeance.apply, state);
const aiming = (hands, task) => next(table(hands, { pending: [{ is: 'play', seat: 0, ...task }] }));
const aimed = (state, target) =>
  next(state, vengeance.decide(state, state.phase.seat, { type: 'aim', ask: state.ask, target }, context()));
const game = (seats, seed) => [
  ...playOut(
    vengeance,
    opening(seats, { target: 60 }),
    range(seats).map(() => 1),
    seeded(seed),
  ),
];

test('a swap of two like cards moves both, and each keeps its id', () => {
  const state = aiming(['1', '9 2', '9 3'], { card: 'swap', first: { seat: 1, card: '9' } });
  const before = lay(deck, null, state);
  const after = lay(deck, before, aimed(state, { seat: 2, card: '9' }));
  const nines = ({ cards }) =>
    Object.fromEntries(cards.filter(({ card }) => card === '9').map(({ id, place }) => [id, place]));
  expect([Object.values(nines(before)), Object.values(nines(after))]).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

test.each(range(6))(
  'in game %i the felt has just the hands’ cards, and none but a drawn one comes from nowhere',
  (seed) => {
    let laid = lay(deck, null, opening(4));
    for (const { state } of game(4, seed)) {
      const known = new Set(laid.cards.map(({ id }) => id));
      laid = lay(deck, laid, state);
      const held = (seat) =>
        laid.cards.filter(({ place, isWaiting }) => place === seat && !isWaiting).map(({ card }) => card);
      expect(range(4).map(held)).toEqual(state.hands.map(({ cards }) => cards));
      expect(laid.cards.filter(({ id }) => !known.has(id) && id !== laid.drawn?.id)).toEqual([]);
    }
  },
);

const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.5;
const holds = (outer, { x, y, width, height }) =>
  Math.min(x - outer.x, y - outer.y, outer.x + outer.width - x - width, outer.y + outer.height - y - height) > -0.5;

test.each([
  [338, 455],
  [368, 660],
  [822, 265],
  [1250, 630],
  [1840, 800],
])('on a felt of %i by %i, with any number of seats, no seat or card hides another', (width, height) => {
  const felt = { width, height, rem: 16, least: width > 1800 ? 24 : 12, fine: 9 };
  for (const seats of range(36).map((below) => below + 1))
    for (const me of [null, 0]) {
      const state = table(range(seats).map((seat) => '1 2 3 4 5 6 -2 -4 half'.slice(0, [1, 5, 9, 22][seat % 4])));
      const view = {
        me,
        own: me === null ? [] : [me],
        mode: 'table',
        asked: null,
        featured: [1, 2].filter((seat) => seat < seats),
      };
      const { layout, cards } = sceneOf(deck, lay(deck, null, state), felt, view);
      const boxes = [...layout.seats.values()];
      const faults = [
        ...boxes.filter(
          (box) =>
            !holds({ x: 0, y: 0, width, height }, box) || boxes.some((other) => other !== box && overlap(box, other)),
        ),
        ...cards.filter(
          (each) =>
            !holds(layout.seats.get(each.place), boxOf(each.pose)) ||
            cards.some((other) => other !== each && overlap(boxOf(each.pose), boxOf(other.pose))),
        ),
      ];
      expect({ seats: boxes.length, faults }).toEqual({ seats, faults: [] });
    }
});

test('a steal shows both totals first; one that makes a Flip 7 is stamped, and names the thief', () => {
  const state = aiming(['1 2 3 4 5 6', '12 9'], { card: 'steal', isThief: true });
  const target = { seat: 1, card: '12' };
  expect([...previewOf(deck, state, state.phase, target, w).values()]).toEqual(['Flip 7! 121 → 148', '121 → 109']);
  const after = aimed(state, target);
  expect(stampsOf(deck, after.news.event, after, w).map(({ seat, text }) => [seat, text])).toEqual([
    [0, 'Flip 7!'],
    [1, 'Stolen!'],
  ]);
  expect(caption(deck, after.news.event, told(after))).toBe('Ann steals 12 from Bo. Flip 7 for Ann!');
  expect(caption(deck, next(after).news.event, told(next(after)))).toBe('Ann’s Flip 7 ends the round for all.');
});

test('Brutal’s choice is told as what it is, and each answer by its own totals', () => {
  const state = next(table(['1 2 3 4 5 6 13', '9'], {}, { brutal: true }));
  expect(promptOf(deck, told(state, 1))).toBe('Ann’s Flip 7: +15, or −15 for a rival?');
  expect([0, 1].map((target) => [...previewOf(deck, state, state.phase, target, w).values()])).toEqual([
    ['Keeps 149'],
    ['149 → 134', '109 → 94'],
  ]);
  expect(caption(deck, next(state).news.event, told(next(state)))).toMatch(/^Ann ran out of time, so the game chose/);
});

test('a last round is no race to the target', () => {
  const state = table(['5', '5'], { lastRound: 1, totals: [30, 90] }, { target: 500 });
  expect(stakesLine(deck.scoring, stakesOf(deck.scoring, state), told(state))).toBe(
    'Bo can stay on 95, and win unless it is passed',
  );
});

test('the commentary never reads out a plain card, and remembers a grudge', () => {
  const [earlier, facts] = [[], []];
  let before = opening(3);
  for (const { events } of game(3, 2))
    for (const event of events) {
      const state = vengeance.apply(before, event);
      facts.push(comment(deck, event, told(state), { before, earlier })?.fact ?? '');
      earlier.push(event);
      before = state;
    }
  expect(facts.filter((fact) => / draws |stays on/.test(fact))).toEqual([]);
  const first = { type: 'aimed', seat: 1, card: '-2', target: 0 };
  expect(comment(deck, { ...first, seat: 0, target: 1 }, told(before), { before, earlier: [first] }).fact).toBe(
    'Ann plays −2 on Bo. Revenge on Bo!',
  );
});

test('a long name is cut for the table’s lines, but never into another’s', () => {
  const name = briefNames(playersNamed('Concepción de la Paz', 'Featherstonehaugh 1', 'Featherstonehaugh 2'), w);
  expect([0, 1].map(name)).toEqual(['Concepción…', 'Featherstonehaugh 1']);
});
