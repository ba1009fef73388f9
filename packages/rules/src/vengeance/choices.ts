// What may be chosen for each card that is played, and what comes of the choice.
import type { Aiming, Event, Forced, HeldCard, State, Target } from '../cards/state.ts';
import { isSeat } from '../cards/state.ts';
import type { Seat } from '../game.ts';
import { indexesWhere, item, range } from '../lists.ts';
import { isModifier } from './deck.ts';
import { isInReach } from './score.ts';
import type { Play, Transfer } from './state.ts';

/** The different cards in reach, in every hand but one. */
const cardsInReach = ({ hands }: State, except?: Seat): HeldCard[] =>
  hands.flatMap((hand, seat) =>
    isInReach(hand) && seat !== except ? [...new Set(hand.cards)].map((card) => ({ seat, card })) : [],
  );

/** With no targets, the card cannot be played. */
export function choiceFor(state: State, { card, seat, isThief, first }: Play): Pick<Aiming, 'for' | 'targets'> {
  const { hands, settings } = state;
  const inReach = indexesWhere(hands, isInReach);
  const holders = inReach.filter((of) => item(hands, of).cards.length > 0);
  if (isModifier(card)) return { for: 'modifier', targets: settings.brutal ? range(hands.length) : inReach };
  if (card === 'discard') return { targets: cardsInReach(state) };
  if (card === 'swap') return { targets: holders.length > 1 ? cardsInReach(state, first?.seat) : [] };
  if (card !== 'steal') return { targets: inReach };
  return isThief
    ? { targets: cardsInReach(state, seat) }
    : { for: 'thief', targets: inReach.filter((thief) => holders.some((holder) => holder !== thief)) };
}

export function firstOfSwap({ pending }: Pick<State, 'pending'>): HeldCard | undefined {
  const task = pending.at(-1);
  return task?.is === 'play' ? task.first : undefined;
}

function transfersOf({ seat, card }: Pick<Aiming, 'seat' | 'card'>, target: HeldCard, first?: HeldCard): Transfer[] {
  const to = first ? first.seat : card === 'steal' ? seat : null;
  return [
    ...(first ? [{ card: first.card, from: first.seat, to: target.seat }] : []),
    { card: target.card, from: target.seat, to },
  ];
}

export function outcomeOf(state: State, asked: Aiming, target: Target, forced?: Forced): Event {
  const { seat, card } = asked;
  if (isSeat(target))
    return asked.for === 'bonus'
      ? { type: 'bonusChosen', seat, target, ...(forced && { forced }) }
      : { type: 'aimed', seat, card, target, ...(forced && { forced }) };
  const first = firstOfSwap(state);
  return card === 'swap' && !first
    ? { type: 'swapBegun', seat, first: target }
    : { type: 'moved', seat, card, transfers: transfersOf(asked, target, first), ...(forced && { forced }) };
}
