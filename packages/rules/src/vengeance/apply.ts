import type { Effects } from '../cards/apply.ts';
import { applyWith, give } from '../cards/apply.ts';
import type { Card } from '../cards/deck.ts';
import type { Drew, Event, Hand, Pending, State } from '../cards/state.ts';
import type { Seat } from '../game.ts';
import { item, update } from '../lists.ts';
import { withHarm } from './awards.ts';
import { DECK, isModifier, UNLUCKY, withCards } from './deck.ts';
import { withCard, withoutCard } from './score.ts';
import type { Transfer } from './state.ts';

/** The cards that a task has yet to play. */
export const waitingIn = (task: Pending): readonly Card[] =>
  task.is === 'four' ? task.aside : task.is === 'play' ? [task.card] : [];

type Table = Pick<State, 'hands' | 'discards'>;

function receive({ hands, discards }: Table, seat: Seat, card: Card): Table {
  return {
    hands: update(hands, seat, (hand) => withCard(hand, card)),
    discards: card === UNLUCKY ? withCards(discards, item(hands, seat).cards) : discards,
  };
}

/** All the cards leave their hands, and then they all arrive. */
function afterTransfers(table: Table, transfers: readonly Transfer[]): Table {
  const hands = transfers.reduce(
    (all, { from, card }) => update(all, from, (hand) => withoutCard(hand, card)),
    table.hands,
  );
  const discarded = transfers.flatMap(({ to, card }) => (to === null ? [card] : []));
  return transfers.reduce<Table>((now, { to, card }) => (to === null ? now : receive(now, to, card)), {
    hands,
    discards: withCards(table.discards, discarded),
  });
}

const withTop = ({ pending }: State, ...tasks: Pending[]): Pending[] => [...pending.slice(0, -1), ...tasks];

function place(state: State, { seat, card, outcome }: Drew): Partial<State> {
  const top = state.pending.at(-1);
  if (top?.is === 'four' && outcome === 'aside')
    return { pending: withTop(state, { ...top, taken: top.taken + 1, aside: [...top.aside, card] }) };
  const isForced = top?.is === 'four' || top?.is === 'oneMore';
  const pending = isForced ? withTop(state, { ...top, taken: top.taken + 1 }) : state.pending;
  if (outcome === 'toAim') return { pending: [...pending, { is: 'play', seat, card }] };
  const table = receive(state, seat, card);
  return outcome === 'bust' && top?.is === 'four'
    ? { ...table, pending: withTop(state), discards: withCards(table.discards, top.aside) }
    : { ...table, pending };
}

function aim(state: State, card: Card, seat: Seat): Partial<State> {
  if (card === 'steal') return { pending: withTop(state, { is: 'play', seat, card, isThief: true }) };
  if (isModifier(card)) return { ...receive(state, seat, card), pending: withTop(state) };
  return {
    discards: withCards(state.discards, [card]),
    pending: withTop(
      state,
      card === 'flip4' ? { is: 'four', seat, taken: 0, aside: [] } : { is: 'oneMore', seat, taken: 0 },
    ),
  };
}

function changes(state: State, event: Event): Partial<State> {
  const top = state.pending.at(-1);
  switch (event.type) {
    case 'roundBegan':
      return { dealt: 0 };
    case 'dealtTo':
      return { dealt: event.steps };
    case 'drew':
      return place(state, event);
    case 'aimed':
      return aim(state, event.card, event.target);
    case 'moved': {
      const { hands, discards } = afterTransfers(state, event.transfers);
      return { hands, discards: withCards(discards, [event.card]), pending: withTop(state) };
    }
    case 'swapBegun':
      return top?.is === 'play' ? { pending: withTop(state, { ...top, first: event.first }) } : {};
    case 'swapTakenBack':
      return top ? { pending: withTop(state, { is: 'play', seat: top.seat, card: 'swap', until: event.until }) } : {};
    case 'unplayable':
      return { pending: withTop(state), discards: withCards(state.discards, [event.card]) };
    case 'drawsEnded':
      return {
        pending: withTop(
          state,
          ...(top ? [...waitingIn(top)].reverse().map((card): Pending => ({ is: 'play', seat: top.seat, card })) : []),
        ),
      };
    case 'madeToStay':
      return { hands: give(state, event.seat, [], 'stayed') };
    case 'bonusChosen': {
      const { seat, target } = event;
      const bonusOf = (of: Seat): Hand['bonus'] => (of !== seat ? 'suffered' : target === seat ? 'kept' : 'spent');
      return {
        hands: state.hands.map((hand, of) => (of === seat || of === target ? { ...hand, bonus: bonusOf(of) } : hand)),
      };
    }
    default:
      return {};
  }
}

export const effects: Effects = {
  deck: DECK,
  quiet: ['dealtTo', 'drawsEnded', 'swapBegun', 'swapTakenBack'],
  cardsOf: waitingIn,
  changes(state, event) {
    const changed = changes(state, event);
    const isChoice = event.type === 'moved' || event.type === 'aimed' || event.type === 'bonusChosen';
    return isChoice && changed.hands ? { ...changed, reviews: withHarm(state, changed.hands, event.seat) } : changed;
  },
};

export const apply = applyWith(effects);
