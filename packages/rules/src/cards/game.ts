import type { BotLevel, Listing, Seat } from '../game.ts';
import { type Game, type GameContext, isRefusal } from '../game.ts';
import { indexesWhere } from '../lists.ts';
import { SEED_RANGE } from '../random.ts';
import { closePicking, decideAtOnce, nextAtOnce } from './all-at-once.ts';
import type { Variant } from './dealer.ts';
import { advance, type Dealer, makeTable } from './dealer.ts';
import { decide } from './decide.ts';
import type { Deck } from './deck.ts';
import { callLastRound, resultOf } from './ending.ts';
import { withHelps } from './helps.ts';
import { askedOf } from './moves.ts';
import { beatMs, chaseMs } from './pace.ts';
import { predictions } from './predictions.ts';
import { withStaysCalledOff } from './queue.ts';
import { dealtCard, isRunOut, withGhosts } from './run.ts';
import { chaserOf } from './stakes.ts';
import { type Event, isAsking, type Move, type Settings, type State, USUAL_TARGET } from './state.ts';

/** What a deck's bots answer, and what is answered for somebody who is away or out of time. */
export interface Answers {
  bot(state: State, seat: Seat, level: BotLevel): Move | null;
  safe(state: State, seat: Seat): Move | null;
}

export type CardGame = Game<Settings, State, Move, Event>;

const dealerAt = (deck: Deck, state: State, { now, random, isStandIn }: GameContext): Dealer => ({
  now,
  draw: (pile) => dealtCard(deck, state, pile) ?? deck.pickCard(pile, random),
  forced: isStandIn ? 'away' : undefined,
});

function whenDue(variant: Variant, answers: Answers, state: State, dealer: Dealer): Event[] {
  if (isRunOut(state)) return [{ type: 'won', seat: 0 }];
  if (state.phase.is === 'picking') return closePicking(variant, state, state.phase, dealer);
  if (!isAsking(state.phase)) return advance(variant, state, dealer, state.settings.allAtOnce ? nextAtOnce : undefined);
  const { seat } = state.phase;
  const move = answers.safe(state, seat);
  const events = move && decide(variant, state, seat, move, { ...dealer, forced: 'timer' });
  if (!events || isRefusal(events)) throw new Error('No safe answer to a question');
  return [{ type: 'timedOut', seat }, ...events];
}

const withAllThatFollows = (variant: Variant, state: State, events: Event[]): Event[] =>
  withGhosts(state, withStaysCalledOff(variant, state, events));

export const cardGame = (listing: Listing<Settings, State, Event>, variant: Variant, answers: Answers): CardGame => ({
  ...listing,
  defaults: { target: USUAL_TARGET, turnSeconds: 30, pace: 'normal', odds: false },
  presets: {
    classic: { allAtOnce: false, turnSeconds: 30, pace: 'normal' },
    family: { turnSeconds: 0 },
    team: { allAtOnce: true },
  },
  start(settings, players, { now, random }, { teams, behind } = {}) {
    const table = makeTable(variant.deck, settings, players.length, random(players.length), random(SEED_RANGE), now);
    return withHelps(teams ? { ...table, teams } : table, players, behind);
  },
  decide(state, seat, move, context) {
    const judge = state.settings.allAtOnce ? decideAtOnce : decide;
    const events = judge(variant, state, seat, move, dealerAt(variant.deck, state, context));
    return isRefusal(events) ? events : withAllThatFollows(variant, state, events);
  },
  deadline: ({ phase }) => (phase.is === 'won' ? null : phase.until),

  expire: (state, context) =>
    withAllThatFollows(variant, state, whenDue(variant, answers, state, dealerAt(variant.deck, state, context))),

  botMove(state, seat, level) {
    const asked = askedOf(state, seat);
    if (!asked) return null;
    return {
      at: asked.since + beatMs(state, 'botThinks') + (chaserOf(variant, state) === seat ? chaseMs(state) : 0),
      // Every bot that is asked has a plan at every step, and only the first that falls due is played.
      get move() {
        const move = answers.bot(state, seat, level);
        if (!move) throw new Error('A bot has no answer to its question');
        return move;
      },
    };
  },

  asks: (state) => indexesWhere(state.hands, (_, seat) => askedOf(state, seat) !== null),
  awayMove: answers.safe,
  result: resultOf,
  roundOf: ({ round }) => round,
  callLastRound,
  predictions,
  feats: ({ reviews }) =>
    reviews.flatMap(({ worstBust }, seat) =>
      worstBust ? [{ kind: 'bust', seat, figure: worstBust, weight: worstBust }] : [],
    ),
});
