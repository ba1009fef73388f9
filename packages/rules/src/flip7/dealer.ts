import type { Seat } from '../game.ts';
import { indexesWhere, item, nextAround } from '../lists.ts';
import { type ActionCard, type Card, EMPTY_PILE, isAction, isNumber, makeDeck, type Pile } from './deck.ts';
import { winnerOn } from './ending.ts';
import { timeLimit } from './helps.ts';
import { gainFrom, nextPile, odds } from './odds.ts';
import { type Beat, beatMs, faceDownMs, scoresMs } from './pace.ts';
import { EMPTY_REVIEW } from './review.ts';
import { FLIP7_SIZE, handScore, isFlip7, tally } from './score.ts';
import type { Forced } from './state.ts';
import { EMPTY_HAND, type Event, holds, isActive, type Outcome, type Settings, type State } from './state.ts';

/** The time, and where cards come from: dice in a real game, a script in a test. */
export interface Dealer {
  readonly now: number;
  readonly draw: (pile: Pile) => Card;
  readonly forced?: Forced;
}

export function makeTable(settings: Settings, players: number, dealer: Seat, seed: number, now: number): State {
  const hands = Array.from({ length: players }, () => EMPTY_HAND);
  return {
    settings,
    seed,
    round: 1,
    dealer,
    hands,
    drawPile: makeDeck(players),
    discards: EMPTY_PILE,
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

const show = (state: State, beat: Beat, now: number): Event => ({ type: 'shown', until: now + beatMs(state, beat) });

/** The next thing that happens with nobody choosing: one card, one question or the scores. */
export function advance(state: State, dealer: Dealer, takeTurn = nextInTurn): Event[] {
  const { hands, pending, lastTurn } = state;
  const { now } = dealer;
  if (state.phase.is === 'scored') return afterScores(state, now);
  if (hands.some(isFlip7)) return [score(state, 'flip7', now)];
  const next = nextAround(hands, lastTurn ?? state.dealer, isActive);
  if (next === null) return [score(state, 'nobodyActive', now)];

  const task = pending.at(-1);
  if (task?.is === 'aim') return offer(state, task.seat, task.card, now);
  if (task)
    return task.taken < 3
      ? draw(state, task.seat, 'counted', dealer)
      : [{ type: 'threeEnded' }, { type: 'shown', until: now }];

  const undealt = nextAround(hands, state.dealer, (hand) => isActive(hand) && hand.cards.length === 0);
  if (undealt !== null) return draw(state, undealt, 'dealt', dealer);
  return takeTurn(state, dealer, next);
}

function nextInTurn(state: State, dealer: Dealer, next: Seat): Event[] {
  if (state.queued.includes(next)) return choose(state, next, 'stay', dealer);
  return [{ type: 'asked', phase: { is: 'turn', ...question(state, next, dealer.now) } }];
}

function question(state: State, seat: Seat, now: number): { seat: Seat; since: number; until: number | null } {
  return { seat, since: now, until: timeLimit(state, [seat], now) };
}

function offer(state: State, seat: Seat, card: ActionCard, now: number): Event[] {
  const targets = indexesWhere(state.hands, (hand) => isActive(hand) && !(card === 'second' && holds(hand, card)));
  if (targets.length === 0) return [{ type: 'spareDiscarded', seat }, show(state, 'aimed', now)];
  if (targets.length === 1) return aim(state, seat, card, item(targets, 0), { now });
  return [{ type: 'asked', phase: { is: 'aiming', card, targets, ...question(state, seat, now) } }];
}

export function aim(
  state: State,
  seat: Seat,
  card: ActionCard,
  target: Seat,
  { now, forced }: Omit<Dealer, 'draw'>,
): Event[] {
  return [{ type: 'aimed', seat, card, target, ...(forced && { forced }) }, show(state, 'aimed', now)];
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000 || 0;

export function choose(state: State, seat: Seat, choice: 'hit' | 'stay', dealer: Dealer): Event[] {
  const { risk, gain } = odds(state, seat);
  const points = handScore(item(state.hands, seat));
  const decision = { round: state.round, choice, points, risk: rounded(risk), gain: rounded(gain) };
  const rest = choice === 'hit' ? draw(state, seat, 'kept', dealer) : [show(state, 'stayed', dealer.now)];
  return [{ type: 'chose', seat, decision, ...(dealer.forced && { forced: dealer.forced }) }, ...rest];
}

function outcomeOf(state: State, seat: Seat, card: Card): Outcome {
  const hand = item(state.hands, seat);
  if (card === 'second') return holds(hand, card) ? 'toAim' : 'kept';
  if (isAction(card)) return state.pending.at(-1)?.is === 'three' ? 'aside' : 'toAim';
  if (!isNumber(card)) return 'kept';
  if (holds(hand, card)) return holds(hand, 'second') ? 'saved' : 'bust';
  return tally(hand).count + 1 === FLIP7_SIZE ? 'flip7' : 'kept';
}

function draw(state: State, seat: Seat, plainBeat: Beat, dealer: Dealer): Event[] {
  const pile = nextPile(state);
  if (!pile) return [score(state, 'noNumbers', dealer.now)];
  const card = dealer.draw(pile);
  const outcome = outcomeOf(state, seat, card);
  const { risk, gain } = odds(state, seat);
  const luck = rounded(gainFrom(item(state.hands, seat), card) - gain);
  const turnsAt = dealer.now + faceDownMs(state, risk);
  const isShuffled = pile !== state.drawPile;
  const waiting = outcome === 'bust' ? state.pending.filter((task) => task.seat === seat) : [];
  const lost = waiting.flatMap((task) => (task.is === 'three' ? task.aside : [task.card]));
  const events: Event[] = isShuffled ? [{ type: 'reshuffled' }] : [];
  events.push({
    type: 'drew',
    seat,
    card,
    outcome,
    luck,
    risk: rounded(risk),
    turnsAt,
    ...(isShuffled && { afterShuffle: true }),
    ...(lost.length > 0 && { lost }),
  });
  if (waiting.length > 0) events.push({ type: 'waitingLost', seat });
  return [...events, show(state, outcome === 'kept' ? plainBeat : outcome, turnsAt)];
}

function score(state: State, why: 'flip7' | 'nobodyActive' | 'noNumbers', now: number): Event {
  return { type: 'scored', points: state.hands.map(handScore), why, until: now + scoresMs(state) };
}

function afterScores(state: State, now: number): Event[] {
  const seat = winnerOn(state, state.totals);
  if (seat !== null) return [{ type: 'won', seat }];
  return [{ type: 'roundBegan', dealer: (state.dealer + 1) % state.hands.length }, show(state, 'roundBegan', now)];
}
