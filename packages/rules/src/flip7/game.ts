import { type Game, type GameContext, isRefusal } from '../game.ts';
import { SEED_RANGE } from '../random.ts';
import { closePicking, decideAtOnce, nextAtOnce } from './all-at-once.ts';
import { apply } from './apply.ts';
import { audience } from './audience.ts';
import { botAnswer, safeAnswer } from './bots.ts';
import { advance, type Dealer, makeTable } from './dealer.ts';
import { decide } from './decide.ts';
import { MOST_PLAYERS, pickCard } from './deck.ts';
import { callLastRound, resultOf } from './ending.ts';
import { withHelps } from './helps.ts';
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
  start(settings, players, { now, random }, { teams, behind } = {}) {
    const table = makeTable(settings, players.length, random(players.length), random(SEED_RANGE), now);
    return withHelps(teams ? { ...table, teams } : table, players, behind);
  },
  decide: (state, seat, move, context) =>
    (state.settings.allAtOnce ? decideAtOnce : decide)(state, seat, move, dealerAt(context)),
  apply,
  deadline: ({ phase }) => (phase.is === 'won' ? null : phase.until),

  expire(state, context) {
    if (state.phase.is === 'picking') return closePicking(state, state.phase, dealerAt(context));
    if (!isAsking(state.phase))
      return advance(state, dealerAt(context), state.settings.allAtOnce ? nextAtOnce : undefined);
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
  result: resultOf,
  roundOf: ({ round }) => round,
  callLastRound,
  audience,
};
