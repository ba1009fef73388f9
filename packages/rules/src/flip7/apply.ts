import type { Seat } from '../game.ts';
import { item, update } from '../lists.ts';
import { type ActionCard, type Card, EMPTY_PILE, withCards, withoutCard } from './deck.ts';
import { withDecision } from './review.ts';
import { type Drew, EMPTY_HAND, type Event, type Hand, type Pending, pendingCards, type State } from './state.ts';

const NOT_NEWS: ReadonlySet<Event['type']> = new Set([
  'shown',
  'asked',
  'queued',
  'threeEnded',
  'waitingLost',
  'askedAll',
  'picked',
  'lastRoundCalled',
]);

export function apply(state: State, event: Event): State {
  const next = { ...state, ...changes(state, event) };
  if (!NOT_NEWS.has(event.type)) next.news = { count: state.news.count + 1, event };
  return next;
}

function changes(state: State, event: Event): Partial<State> {
  switch (event.type) {
    case 'roundBegan':
      return { ...clearTable(state), round: state.round + 1, dealer: event.dealer };
    case 'reshuffled':
      return { drawPile: state.discards, discards: EMPTY_PILE };
    case 'drew':
      return {
        drawPile: withoutCard(state.drawPile, event.card),
        ...(state.draws !== undefined && { draws: state.draws + 1 }),
        reviews: update(state.reviews, event.seat, (review) => ({ ...review, luck: review.luck + event.luck })),
        ...place(state, event),
      };
    case 'chose':
      return {
        ...(state.hitters && { hitters: state.hitters.filter((seat) => seat !== event.seat) }),
        lastTurn: event.seat,
        hands: event.decision.choice === 'stay' ? give(state, event.seat, [], 'stayed') : state.hands,
        reviews: event.forced
          ? state.reviews
          : update(state.reviews, event.seat, (review) => withDecision(review, event.decision)),
      };
    case 'askedAll':
      return { phase: event.phase, ask: state.ask + 1, picks: [] };
    case 'picked':
      return { picks: [...(state.picks ?? []), { seat: event.seat, secret: event.secret }] };
    case 'picksShown':
      return { picks: [], hitters: event.hitters };
    case 'lastRoundCalled':
      return { lastRound: event.round };
    case 'timedOut':
      return {};
    case 'queued':
      return { queued: [...state.queued.filter((seat) => seat !== event.seat), ...(event.on ? [event.seat] : [])] };
    case 'aimed': {
      const pending = state.pending.slice(0, -1);
      if (event.card === 'flip3')
        return { pending: [...pending, { is: 'three', seat: event.target, taken: 0, aside: [] }] };
      return { pending, hands: give(state, event.target, [event.card], event.card === 'freeze' ? 'frozen' : 'active') };
    }
    case 'spareDiscarded':
      return { pending: state.pending.slice(0, -1), discards: withCards(state.discards, ['second']) };
    case 'threeEnded':
      return {
        discards: withCards(state.discards, ['flip3']),
        pending: state.pending.flatMap((task): Pending[] =>
          task.is === 'three'
            ? [...task.aside].reverse().map((card) => ({ is: 'aim', seat: task.seat, card }))
            : [task],
        ),
      };
    case 'waitingLost':
      return {
        pending: state.pending.filter((task) => task.seat !== event.seat),
        discards: withCards(
          state.discards,
          state.pending.filter((task) => task.seat === event.seat).flatMap(pendingCards),
        ),
      };
    case 'shown':
      return { phase: { is: 'showing', until: event.until } };
    case 'asked':
      return { phase: event.phase, ask: state.ask + 1 };
    case 'scored':
      return {
        phase: { is: 'scored', until: event.until },
        rounds: [...state.rounds, event.points],
        totals: state.totals.map((total, seat) => total + item(event.points, seat)),
      };
    case 'won':
      return { ...clearTable(state), phase: { is: 'won', seat: event.seat } };
  }
}

const give = (state: State, seat: Seat, cards: readonly Card[], status: Hand['status']): Hand[] =>
  update(state.hands, seat, (hand) => ({ cards: [...hand.cards, ...cards], status }));

function place(state: State, { seat, card, outcome }: Drew): Partial<State> {
  const action = card as ActionCard;
  const pending = state.pending.map((task) =>
    task.is === 'three'
      ? { ...task, taken: task.taken + 1, aside: outcome === 'aside' ? [...task.aside, action] : task.aside }
      : task,
  );
  switch (outcome) {
    case 'aside':
      return { pending };
    case 'toAim':
      return { pending: [...pending, { is: 'aim', seat, card: action }] };
    case 'saved':
      return {
        pending,
        hands: update(state.hands, seat, (hand) => ({
          ...hand,
          cards: hand.cards.filter((held) => held !== 'second'),
        })),
        discards: withCards(state.discards, [card, 'second']),
      };
    default:
      return { pending, hands: give(state, seat, [card], outcome === 'bust' ? 'bust' : 'active') };
  }
}

export const cardsOnTable = ({ hands, pending }: State): Card[] => [
  ...hands.flatMap((hand) => hand.cards),
  ...pending.flatMap(pendingCards),
];

const clearTable = (state: State): Partial<State> => ({
  discards: withCards(state.discards, cardsOnTable(state)),
  hands: state.hands.map(() => EMPTY_HAND),
  pending: [],
  queued: [],
  lastTurn: null,
  ...(state.hitters && { hitters: [] }),
});
