import type { Seat } from '../game.ts';
import { item, update } from '../lists.ts';
import type { Card, Deck } from './deck.ts';
import { withDecision } from './review.ts';
import type { Event, Hand, Pending, Run, State } from './state.ts';
import { EMPTY_HAND } from './state.ts';

/** What a deck's own cards do to the table. */
export interface Effects {
  readonly deck: Deck;
  /** Its events that only keep house, and are not worth telling. */
  readonly quiet: readonly Event['type'][];
  /** The cards that lie on the table for as long as this waits. */
  cardsOf(task: Pending): readonly Card[];
  /** Where a drawn card goes, and all that `aimed` and the deck's own events change. */
  changes(state: State, event: Event): Partial<State>;
}

const QUIET: readonly Event['type'][] = [
  'shown',
  'asked',
  'queued',
  'askedAll',
  'picked',
  'lastRoundCalled',
  'ghostsScored',
];

export function applyWith(effects: Effects): (state: State, event: Event) => State {
  const quiet = new Set([...QUIET, ...effects.quiet]);
  return (state, event) => {
    const next = { ...state, ...changes(effects, state, event), ...effects.changes(state, event) };
    if (state.run) next.run = { ...state.run, ...runChanges(state.run, event) };
    if (!quiet.has(event.type)) next.news = { count: state.news.count + 1, event };
    return next;
  };
}

export const cardsOnTable = ({ cardsOf }: Effects, { hands, pending }: State): Card[] => [
  ...hands.flatMap((hand) => hand.cards),
  ...pending.flatMap(cardsOf),
];

const clearTable = (effects: Effects, state: State): Partial<State> => ({
  discards: effects.deck.withCards(state.discards, cardsOnTable(effects, state)),
  hands: state.hands.map(() => EMPTY_HAND),
  pending: [],
  queued: [],
  lastTurn: null,
  ...(state.hitters && { hitters: [] }),
});

function changes(effects: Effects, state: State, event: Event): Partial<State> {
  switch (event.type) {
    case 'roundBegan':
      return { ...clearTable(effects, state), round: state.round + 1, dealer: event.dealer };
    case 'reshuffled':
      return { drawPile: state.discards, discards: effects.deck.emptyPile };
    case 'drew':
      return {
        drawPile: effects.deck.withoutCard(state.drawPile, event.card),
        draws: state.draws + 1,
        reviews: update(state.reviews, event.seat, (review) => ({
          ...review,
          luck: review.luck + event.luck,
          ...(event.stake && { worstBust: Math.max(event.stake, review.worstBust ?? 0) }),
        })),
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
    case 'queued':
      return { queued: [...state.queued.filter((seat) => seat !== event.seat), ...(event.on ? [event.seat] : [])] };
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
      return { ...clearTable(effects, state), phase: { is: 'won', seat: event.seat } };
    default:
      return {};
  }
}

export const cardsIn = (trail = ''): Card[] => (trail ? trail.split(' ') : []);

function runChanges({ trails, ghosts }: Run, event: Event): Partial<Run> {
  switch (event.type) {
    case 'roundBegan':
      return { trails: [...trails, ''], shuffledAt: null };
    case 'reshuffled':
      return { shuffledAt: cardsIn(trails.at(-1)).length };
    case 'drew':
      return { trails: update(trails, trails.length - 1, (trail) => `${trail} ${event.card}`.trim()) };
    case 'ghostsScored':
      return {
        ghosts: ghosts.map(({ id, splits }, ghost) => ({ id, splits: splits.concat(event.points[ghost] ?? []) })),
      };
    default:
      return {};
  }
}

export const give = (state: State, seat: Seat, cards: readonly Card[], status: Hand['status']): Hand[] =>
  update(state.hands, seat, (hand) => ({ cards: [...hand.cards, ...cards], status }));
