import type { Change, Coach, Counted } from '../cards/adviser/coach.ts';
import { add, zeros } from '../cards/adviser/spread.ts';
import type { Pile } from '../cards/deck.ts';
import { FLIP7_BONUS } from '../cards/score.ts';
import type { HeldCard, State } from '../cards/state.ts';
import { holds, isActive, isSeat } from '../cards/state.ts';
import { item, sum } from '../lists.ts';
import { choiceFor, firstOfSwap } from './choices.ts';
import { DECK, HALF, isModifier, isNumber, LUCKY, UNLUCKY, worthOf, ZERO } from './deck.ts';
import fitted from './fitted.json' with { type: 'json' };
import { busts, isInReach, tally, withCard, withoutCard } from './score.ts';
import { variant } from './variant.ts';

const FOUR = 4;
const CLIMBERS = DECK.cards
  .map((card, place) => ({ card, place, worth: worthOf(card) }))
  .filter(({ card }) => isNumber(card) && card !== ZERO && card !== UNLUCKY);
const MODIFIERS = DECK.cards.filter(isModifier);

/** How a round goes, roughly, after each of the two numbers that change it altogether: its points, and their chance. */
const AFTER = [
  [UNLUCKY, 0, 0.27],
  [UNLUCKY, 26, 0.37],
  [UNLUCKY, 33, 0.36],
  [ZERO, 0, 0.75],
  [ZERO, 62, 0.25],
] as const;

const countOf = (pile: Pile, cards: readonly string[]): number => sum(cards.map((card) => DECK.countOf(pile, card)));

const resetsIn = (pile: Pile): Counted =>
  AFTER.map(([card, worth, chance]) => ({ worth, count: chance * DECK.countOf(pile, card) })).filter(
    ({ count }) => count > 0,
  );

/** The hand that loses one card, and may gain another. */
function trade({ hands }: State, { seat, card }: HeldCard, gained?: string): Change {
  const hand = withoutCard(item(hands, seat), card);
  return { seat, hand: gained ? withCard(hand, gained) : hand };
}

export const coach: Coach = {
  variant,
  attack: { busts: 0.27, dents: 0.7, gains: 0.15 },
  flurry: FOUR,
  reachesStayers: true,
  fitted: ({ brutal }) => (brutal ? fitted.brutal : fitted.usual),

  stance({ hands, pending }, seat) {
    const hand = item(hands, seat);
    let [owed, isFree] = [0, isActive(hand)];
    for (const task of isInReach(hand) ? pending : []) {
      if (task.seat !== seat) continue;
      if (task.is === 'four') owed += FOUR - task.taken;
      if (task.is === 'oneMore') [owed, isFree] = [owed + 1 - task.taken, false];
    }
    return { hand, owed, isFree };
  },

  growth(hand, { brutal }) {
    const halves = hand.cards.filter((card) => card === HALF).length;
    const { numbers, minus } = tally(hand.cards.filter((card) => card !== HALF));
    const least = brutal ? Number.NEGATIVE_INFINITY : 0;
    const points = (added: number): number => Math.max(least, ((numbers + added) >> halves) + minus);
    return {
      points: holds(hand, ZERO) ? () => 0 : points,
      seven: (added) => points(added) + FLIP7_BONUS,
      isShielded: false,
    };
  },

  draws(hand, pile, { brutal }) {
    const fresh = zeros(worthOf(LUCKY) + 1);
    let repeats = 0;
    const held = hand.cards.map(worthOf);
    for (const { card, place, worth } of CLIMBERS) {
      if (held.includes(worth) && busts(hand, card)) repeats += item(pile, place);
      else add(fresh, worth, item(pile, place));
    }
    const modifiers = countOf(pile, MODIFIERS);
    const [stops, flurries] = [DECK.countOf(pile, 'one-more'), DECK.countOf(pile, 'flip4')];
    return {
      fresh,
      repeats,
      pluses: [],
      resets: resetsIn(pile),
      shields: 0,
      attacks: modifiers + stops + flurries + countOf(pile, ['steal', 'swap', 'discard']),
      backfires: { stops, flurries, dents: brutal ? 0 : modifiers },
    };
  },

  answerIn(event) {
    if (event.type === 'aimed' || event.type === 'bonusChosen') return event.target;
    if (event.type === 'swapBegun') return event.first;
    const last = event.type === 'moved' && event.transfers.at(-1);
    if (last) return { seat: last.from, card: last.card };
    return event.type === 'swapTakenBack' ? 'takenBack' : null;
  },

  sequel(state, { seat, card, for: role }, target, among) {
    const isFirstOfSwap = card === 'swap' && !isSeat(target) && !firstOfSwap(state);
    if (role !== 'thief' && !isFirstOfSwap) return null;
    const task = isSeat(target) ? ({ seat: target, isThief: true } as const) : { seat, first: target };
    const cards = choiceFor(state, { is: 'play', card, ...task }).targets.flatMap((held) => (isSeat(held) ? [] : held));
    const few = cards.filter((held) => among.includes(held.seat));
    return {
      chooser: task.seat,
      answers: (few.length > 0 ? few : cards).map((held) =>
        isSeat(target)
          ? [trade(state, held), { seat: target, hand: withCard(item(state.hands, target), held.card) }]
          : [trade(state, held, target.card), trade(state, target, held.card)],
      ),
    };
  },
};
