import type { Dealer } from '@flipnight/rules/cards/dealer';
import { advance, choose } from '@flipnight/rules/cards/dealer';
import type { Card } from '@flipnight/rules/cards/deck';
import type { Event as Flip7Event, State as Flip7State, Hand } from '@flipnight/rules/cards/state';
import { isActive } from '@flipnight/rules/cards/state';
import { EMPTY_PILE } from '@flipnight/rules/flip7/deck';
import { flip7 } from '@flipnight/rules/flip7/game';
import { variant } from '@flipnight/rules/flip7/variant';
import { indexesWhere, item, range, sum, update } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt, playOut } from '@flipnight/rules/simulate';
import type { Scene, Studio } from './studio.ts';
import { LATER, press } from './studio.ts';

const HANDS: readonly (readonly Card[])[] = [
  ['3', '7', '11'],
  ['12', '5', '+4'],
  ['9', '2', '10', 'second'],
  ['8'],
  ['6', '1', '4', '12', 'x2'],
  ['10', '0', '10'],
  ['11', '9'],
];
const STATUSES: readonly Hand['status'][] = ['active', 'active', 'active', 'frozen', 'stayed', 'bust', 'active'];
const SIX: readonly Card[] = ['12', '11', '10', '9', '3', '0', 'x2', '+10', '+4', 'second'];

/** The middle of a game, with the first seat to play. */
export const midGame =
  (mine: readonly Card[] = item(HANDS, 0)) =>
  (opening: Flip7State): Flip7State => {
    const rounds = range(4).map((round) =>
      opening.hands.map((_, seat) => ((seat * 7 + round * 13) % 5 ? 18 + ((seat * 11 + round * 17) % 31) : 0)),
    );
    return {
      ...opening,
      round: 5,
      rounds,
      totals: opening.hands.map((_, seat) => sum(rounds.map((points) => item(points, seat)))),
      lastTurn: opening.hands.length - 1,
      hands: opening.hands.map((_, seat) => ({
        cards: seat ? item(HANDS, seat % 7) : mine,
        status: item(STATUSES, seat % 7),
      })),
      phase: { is: 'turn', seat: 0, since: 0, until: LATER },
      news: { count: 1, event: { type: 'drew', seat: 1, card: '5', outcome: 'kept', luck: 0, risk: 0, turnsAt: 0 } },
    };
  };

/** Events as the rules make them, held on show. A card turns at once, unless it is to hang. */
const held = (events: readonly Flip7Event[], hangs = false): Flip7Event[] =>
  events.map((event) => (event.type === 'drew' && !hangs ? { ...event, turnsAt: 0 } : event));

const dealing = (card: Card): Dealer => ({ now: LATER, draw: () => card });
const hit =
  (card: Card, hangs = false) =>
  (state: Flip7State) =>
    held(choose(variant, state, 0, 'hit', dealing(card)), hangs);
const aimAtNext = (card: Card) => (state: Flip7State) =>
  variant.aim(state, { is: 'aiming', seat: 0, card, targets: [1], since: 0, until: null }, 1, { now: LATER });

const scene = (
  name: string,
  arrange: (opening: Flip7State) => Flip7State,
  then?: (state: Flip7State) => readonly Flip7Event[],
  after?: (studio: Studio) => Promise<unknown>,
): Scene => ({
  name: `flip7-${name}`,
  on: after ? ['phone'] : ['phone', 'screen'],
  controls: after ? /^Your turn!/ : /^(Hit|Stay|Bust|Safe)$/,
  async set(studio) {
    await studio.stage('flip7', { odds: true, target: 200 }, arrange, then);
    await after?.(studio);
  },
});

const changed =
  (changes: (state: Flip7State) => Partial<Flip7State>, mine?: readonly Card[]) =>
  (opening: Flip7State): Flip7State => {
    const state = midGame(mine)(opening);
    return { ...state, ...changes(state) };
  };

/** The second seat has banked 206, everybody else is out, and the first has 195. */
export const lastChase = changed(
  ({ hands, totals }) => ({
    totals: totals.map((total, seat) => [182, 174][seat] ?? total),
    hands: hands.map((hand, seat) =>
      seat === 1
        ? { cards: ['12', '11', '9'], status: 'stayed' }
        : { ...hand, status: seat > 0 && isActive(hand) ? 'stayed' : hand.status },
    ),
  }),
  ['8', '5'],
);

/** A whole game, played by bots up to its last score, so that the server has only to finish it. */
export function lastScores(opening: Flip7State): Flip7State {
  const { state } = [
    ...playOut(
      flip7,
      opening,
      opening.hands.map(() => 2),
      seeded(1),
    ),
  ].at(-2) ?? { state: opening };
  return { ...state, phase: { is: 'scored', until: 0 } };
}

async function switchController({ phone }: Studio): Promise<void> {
  await press(phone, 'Menu');
  await phone.getByRole('checkbox', { name: 'Phone as a controller' }).click();
  await phone.keyboard.press('Escape');
}

export const FLIP7_SCENES: readonly Scene[] = [
  scene('my-turn', midGame()),
  scene('face-down', midGame(), hit('9', true)),
  scene(
    'bust',
    changed(() => ({ pending: [{ is: 'three', seat: 0, taken: 1, aside: ['freeze'] }] })),
    hit('11'),
  ),
  scene('saved', midGame(['3', '7', 'second']), hit('7')),
  scene('sixth', midGame(['1', '2', '3', '4', '12']), hit('10')),
  scene('seventh', midGame(SIX), hit('8')),
  scene(
    'reshuffle',
    changed(({ drawPile }) => ({ drawPile: EMPTY_PILE, discards: drawPile })),
    hit('9', true),
  ),
  scene(
    'aiming',
    changed(({ hands }) => ({
      pending: [{ is: 'aim', seat: 0, card: 'freeze' }],
      phase: { is: 'aiming', card: 'freeze', seat: 0, since: 0, until: LATER, targets: indexesWhere(hands, isActive) },
    })),
  ),
  scene(
    'idle',
    changed(({ hands }) => ({
      hands: update(hands, 0, (hand) => ({ ...hand, status: 'stayed' })),
      phase: { is: 'turn', seat: 1, since: 0, until: LATER },
    })),
  ),
  scene('freeze', midGame(), aimAtNext('freeze')),
  scene('flip-three', midGame(), aimAtNext('flip3')),
  scene('timed-out', midGame(), (state) => flip7.expire(state, contextAt(LATER, seeded(1)))),
  scene(
    'scores',
    changed(({ totals }) => ({ totals: update(totals, 0, () => 40) }), [...SIX, '8']),
    (state) => advance(variant, state, dealing('1')),
  ),
  scene('last-chase', lastChase),
  scene('won', lastChase, (state) => {
    const events = [...hit('12')(state), ...choose(variant, state, 0, 'stay', dealing('1'))];
    return [...events, ...advance(variant, events.reduce(variant.apply, state), dealing('1'))];
  }),
  {
    name: 'flip7-controller',
    on: ['phone'],
    controls: /^(Hit|Stay)$/,
    set: (studio) => studio.stage('flip7', {}, midGame()).then(() => switchController(studio)),
  },
  {
    name: 'flip7-controller-off',
    on: ['phone'],
    set: switchController,
  },
  scene('score-sheet', midGame(), undefined, ({ phone }) => press(phone, 'Score sheet')),
  scene('piles', midGame(), undefined, ({ phone }) => press(phone, /^Draw pile/)),
  scene('rules-on-my-turn', midGame(), undefined, ({ phone }) => press(phone, 'Menu', 'How to play')),
  scene('log', midGame(), hit('11'), ({ phone }) => press(phone, 'Menu', 'Game log')),
  {
    name: 'flip7-watching',
    on: ['visitor'],
    set: async (studio) =>
      studio
        .stage('flip7', {}, midGame())
        .then(() => studio.visitor.goto(studio.address(`/w/${studio.host.room.links?.watch}`))),
  },
  {
    name: 'flip7-result',
    controls: /^(Play again|Review)$/,
    on: ['phone', 'screen'],
    set: (studio) =>
      studio.stage('flip7', {}, lastScores).then(() => studio.host.until((_, { match }) => match?.result)),
  },
  {
    name: 'replay',
    on: ['visitor'],
    controls: /^Step/,
    set: ({ visitor, host, address }) => visitor.goto(address(`/replay/${host.room.match?.replay}`)),
  },
];
