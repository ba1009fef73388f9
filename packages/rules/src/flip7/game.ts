import { type Game, type GameContext, isRefusal } from '../game.ts';
import { SEED_RANGE } from '../random.ts';
import { apply } from './apply.ts';
import { botAnswer, safeAnswer } from './bots.ts';
import { advance, type Dealer, makeTable } from './dealer.ts';
import { decide } from './decide.ts';
import { MOST_PLAYERS, pickCard } from './deck.ts';
import { askedOf } from './moves.ts';
import { beatMs } from './pace.ts';
import { type Event, isAsking, type Move, type Settings, type State, USUAL_TARGET } from './state.ts';

const dealerAt = ({ now, random, isStandIn }: GameContext): Dealer => ({
  now,
  draw: (pile) => pickCard(pile, random),
  forced: isStandIn ? 'away' : undefined,
});

export const flip7: Game<Settings, State, Move, Event> = {
  defaults: { target: USUAL_TARGET, turnSeconds: 30, pace: 'normal', odds: false },
  seats: () => ({ least: 1, most: MOST_PLAYERS }),
  start: (settings, players, { now, random }) =>
    makeTable(settings, players.length, random(players.length), random(SEED_RANGE), now),
  decide: (state, seat, move, context) => decide(state, seat, move, dealerAt(context)),
  apply,
  deadline: ({ phase }) => (phase.is === 'won' ? null : phase.until),

  expire(state, context) {
    if (!isAsking(state.phase)) return advance(state, dealerAt(context));
    const { seat } = state.phase;
    const move = safeAnswer(state, seat);
    const events = move && decide(state, seat, move, { ...dealerAt(context), forced: 'timer' });
    if (!events || isRefusal(events)) throw new Error('No safe answer to a question');
    return [{ type: 'timedOut', seat }, ...events];
  },

  botMove(state, seat, level) {
    const asked = askedOf(state, seat);
    const move = botAnswer(state, seat, level);
    return asked && move && { at: asked.since + beatMs(state, 'botThinks'), move };
  },

  awayMove: safeAnswer,
  result: ({ phase, totals }) => (phase.is === 'won' ? { winner: phase.seat, scores: totals } : null),
};
