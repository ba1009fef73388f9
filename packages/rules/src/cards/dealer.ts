import type { Seat } from '../game.ts';
import { item, nextAround } from '../lists.ts';
import type { Card, Deck, Pile } from './deck.ts';
import { winnerOn } from './ending.ts';
import { timeLimit } from './helps.ts';
import { nextPile, odds } from './odds.ts';
import { type Beat, beatMs, chaseMs, faceDownMs, scoresMs } from './pace.ts';
import { EMPTY_REVIEW } from './review.ts';
import type { Scoring } from './score.ts';
import { chaserOf } from './stakes.ts';
import type { Aiming, Drew, Forced, Scored, Target } from './state.ts';
import { EMPTY_HAND, type Event, isActive, type Outcome, type Settings, type State } from './state.ts';

/** The time, and where cards come from: dice in a real game, a script in a test. */
export interface Dealer {
  readonly now: number;
  readonly draw: (pile: Pile) => Card;
  readonly forced?: Forced;
}

/** All that sets one deck's game apart. The dealing, turns, piles, clocks and odds are the same for every deck. */
export interface Variant extends Scoring {
  apply(state: State, event: Event): State;
  /** What must happen before the next turn, if anything: the round's end, a card that waits, or the deal. */
  resolve(state: State, dealer: Dealer): Event[] | null;
  /** What a card does to whoever draws it, and any events that follow at once. */
  meet(
    state: State,
    seat: Seat,
    card: Card,
  ): { readonly outcome: Outcome; readonly lost?: readonly Card[]; readonly after?: readonly Event[] };
  /** The target is one of those that were offered. */
  aim(state: State, asked: Aiming, target: Target, dealer: Omit<Dealer, 'draw'>): Event[];
  /** Undoes the first half of a choice that has two. Null if there is none. */
  takeBack?(state: State, asked: Aiming, now: number): Event[] | null;
}

export function makeTable(
  deck: Deck,
  settings: Settings,
  players: number,
  dealer: Seat,
  seed: number,
  now: number,
): State {
  const hands = Array.from({ length: players }, () => EMPTY_HAND);
  return {
    settings,
    seed,
    round: 1,
    dealer,
    hands,
    drawPile: deck.fullPile(players),
    discards: deck.emptyPile,
    pending: [],
    lastTurn: null,
    queued: [],
    ask: 0,
    draws: 0,
    phase: { is: 'showing', until: now + beatMs({ settings, hands }, 'roundBegan') },
    rounds: [],
    totals: hands.map(() => 0),
    reviews: hands.map(() => EMPTY_REVIEW),
    news: { count: 0, event: { type: 'roundBegan', dealer } },
  };
}

export const show = (state: State, beat: Beat, now: number): Event => ({
  type: 'shown',
  until: now + beatMs(state, beat),
});

/** The next thing that happens with nobody choosing: one card, one question or the scores. */
export function advance(variant: Variant, state: State, dealer: Dealer, takeTurn = nextInTurn): Event[] {
  if (state.phase.is === 'scored') return afterScores(state, dealer.now);
  const next = nextAround(state.hands, state.lastTurn ?? state.dealer, isActive);
  return (
    variant.resolve(state, dealer) ??
    (next === null ? [scored(variant, state, 'nobodyActive', dealer.now)] : takeTurn(variant, state, dealer, next))
  );
}

const question = (state: State, seat: Seat, now: number): { seat: Seat; since: number; until: number | null } => ({
  seat,
  since: now,
  until: timeLimit(state, [seat], now),
});

/** A choice with only one legal answer is not asked. */
export function offer(
  variant: Variant,
  state: State,
  choice: Pick<Aiming, 'seat' | 'card' | 'for' | 'targets'>,
  now: number,
): Event[] {
  const { seat, targets, ...what } = choice;
  const phase: Aiming = { is: 'aiming', ...what, targets, ...question(state, seat, now) };
  return targets.length === 1 ? variant.aim(state, phase, item(targets, 0), { now }) : [{ type: 'asked', phase }];
}

function nextInTurn(variant: Variant, state: State, dealer: Dealer, next: Seat): Event[] {
  if (state.queued.includes(next) && variant.mayStay(item(state.hands, next)))
    return choose(variant, state, next, 'stay', dealer);
  return [{ type: 'asked', phase: { is: 'turn', ...question(state, next, dealer.now) } }];
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000 || 0;

export function choose(variant: Variant, state: State, seat: Seat, choice: 'hit' | 'stay', dealer: Dealer): Event[] {
  const { risk } = odds(variant, state, seat);
  const points = variant.score(item(state.hands, seat), state.settings);
  const decision = { round: state.round, choice, points, risk: rounded(risk) };
  const rest = choice === 'hit' ? draw(variant, state, seat, 'kept', dealer) : [show(state, 'stayed', dealer.now)];
  return [{ type: 'chose', seat, decision, ...(dealer.forced && { forced: dealer.forced }) }, ...rest];
}

export function draw(variant: Variant, state: State, seat: Seat, plainBeat: Beat, dealer: Dealer): Event[] {
  const pile = nextPile(variant.deck, state);
  if (!pile) return [scored(variant, state, 'noNumbers', dealer.now)];
  const card = dealer.draw(pile);
  const { outcome, lost = [], after = [] } = variant.meet(state, seat, card);
  const { risk, gain } = odds(variant, state, seat);
  const luck = rounded(variant.gains(item(state.hands, seat), state.settings)(card) - gain);
  const turnsAt = dealer.now + faceDownMs(state, risk) + (chaserOf(variant, state) === seat ? chaseMs(state) : 0);
  const isShuffled = pile !== state.drawPile;
  const drew: Drew = {
    type: 'drew',
    seat,
    card,
    outcome,
    luck,
    risk: rounded(risk),
    turnsAt,
    ...(isShuffled && { afterShuffle: true }),
    ...(outcome === 'bust' && { stake: variant.score(item(state.hands, seat), state.settings) }),
    ...(lost.length > 0 && { lost }),
  };
  return [
    ...(isShuffled ? [{ type: 'reshuffled' } as const] : []),
    drew,
    ...after,
    show(state, outcome !== 'kept' ? outcome : lost.length > 0 ? 'robbed' : plainBeat, turnsAt),
  ];
}

export function scored({ score }: Scoring, state: State, why: Scored['why'], now: number): Scored {
  return {
    type: 'scored',
    points: state.hands.map((hand) => score(hand, state.settings)),
    why,
    until: now + scoresMs(state),
  };
}

function afterScores(state: State, now: number): Event[] {
  const seat = winnerOn(state, state.totals);
  if (seat !== null) return [{ type: 'won', seat }];
  return [{ type: 'roundBegan', dealer: (state.dealer + 1) % state.hands.length }, show(state, 'roundBegan', now)];
}
