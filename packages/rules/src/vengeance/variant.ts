import type { Dealer, Variant } from '../cards/dealer.ts';
import { draw, offer, scored, show } from '../cards/dealer.ts';
import { isFlip7 } from '../cards/score.ts';
import type { Event, State } from '../cards/state.ts';
import { isActive } from '../cards/state.ts';
import type { Seat } from '../game.ts';
import { item, range } from '../lists.ts';
import { apply } from './apply.ts';
import { choiceFor, firstOfSwap, outcomeOf } from './choices.ts';
import { DECK, isNumber, UNLUCKY } from './deck.ts';
import { isInReach, scoring, withCard } from './score.ts';
import type { Play } from './state.ts';

const FOUR = 4;

function playCard(state: State, task: Play, now: number): Event[] {
  const { seat, card, until } = task;
  const choice = choiceFor(state, task);
  if (choice.targets.length === 0) return [{ type: 'unplayable', seat, card }, show(state, 'aimed', now)];
  return offer(variant, state, { seat, card, ...choice }, now).map((event) =>
    event.type === 'asked' && until !== undefined ? { ...event, phase: { ...event.phase, until } } : event,
  );
}

/** An event that needs no time on show, and whatever follows it. */
function thenOn(state: State, event: Event, now: number): Event[] {
  const next = apply(state, event);
  const task = next.pending.at(-1);
  return [event, ...(task?.is === 'play' ? playCard(next, task, now) : [{ type: 'shown', until: now } as const])];
}

function atSeven(state: State, seat: Seat, now: number): Event[] {
  const { hands, settings } = state;
  const hand = item(hands, seat);
  return settings.brutal && !hand.bonus && hands.length > 1
    ? offer(variant, state, { seat, card: hand.cards.at(-1) ?? '', for: 'bonus', targets: range(hands.length) }, now)
    : [scored(scoring, state, 'flip7', now)];
}

function deal(state: State, dealer: Dealer): Event[] | null {
  const { hands, dealt = 0 } = state;
  const seatAt = (steps: number): Seat => (state.dealer + steps) % hands.length;
  const steps = range(hands.length + 1).find((step) => step > dealt && isActive(item(hands, seatAt(step))));
  return steps === undefined
    ? null
    : [{ type: 'dealtTo', steps }, ...draw(variant, state, seatAt(steps), 'dealt', dealer)];
}

export const variant: Variant = {
  ...scoring,
  apply,

  resolve(state, dealer) {
    const { now } = dealer;
    const seventh = state.hands.findIndex((hand) => isFlip7(DECK, hand));
    if (seventh >= 0) return atSeven(state, seventh, now);
    const task = state.pending.at(-1);
    if (task?.is === 'play') return playCard(state, task, now);
    if (task?.is !== 'four' && task?.is !== 'oneMore') return deal(state, dealer);
    const { seat, taken } = task;
    if (taken < (task.is === 'four' ? FOUR : 1)) return draw(variant, state, seat, 'counted', dealer);
    return task.is === 'oneMore' && isActive(item(state.hands, seat))
      ? [{ type: 'drawsEnded' }, { type: 'madeToStay', seat }, show(state, 'toAim', now)]
      : [{ type: 'drawsEnded' }, { type: 'shown', until: now }];
  },

  meet({ hands, pending }, seat, card) {
    const task = pending.at(-1);
    if (!isNumber(card)) return { outcome: task?.is === 'four' ? 'aside' : 'toAim' };
    const hand = withCard(item(hands, seat), card);
    if (!isInReach(hand)) return { outcome: 'bust', lost: task?.is === 'four' ? task.aside : [] };
    return { outcome: isFlip7(DECK, hand) ? 'flip7' : 'kept', lost: card === UNLUCKY ? item(hands, seat).cards : [] };
  },

  aim(state, asked, target, { now, forced }) {
    const event = outcomeOf(state, asked, target, forced);
    // A second card that is the only one left follows at once, and was no more the player's choice than the first.
    if (event.type === 'swapBegun')
      return thenOn(state, event, now).map((next) => (next.type === 'moved' && forced ? { ...next, forced } : next));
    return [event, show(state, event.type === 'moved' ? 'robbed' : 'aimed', now)];
  },

  takeBack: (state, { until }, now) =>
    firstOfSwap(state) ? thenOn(state, { type: 'swapTakenBack', until }, now) : null,
};
