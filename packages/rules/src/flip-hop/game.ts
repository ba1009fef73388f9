import { type Game, refuse } from '../game.ts';
import { item } from '../lists.ts';
import { nextSettings } from './ballot.ts';
import { botMove } from './bots.ts';
import { callLastRound, resultOf } from './ending.ts';
import { listing } from './listing.ts';
import { predictions } from './predictions.ts';
import { decideAct } from './race.ts';
import { countDown, expire, start, waitsFor } from './rounds.ts';
import { deadline, expireInRun, runs } from './run.ts';
import type { Event, Move, Settings, State } from './state.ts';
import { JITTER_MS } from './timings.ts';
import { awayVote, decideVote } from './vote.ts';

export const flipHop: Game<Settings, State, Move, Event> = {
  ...listing,
  defaults: {
    mode: 'race',
    forfeits: 'onScreen',
    hard: false,
    easy: false,
    easyFor: [],
    evenStart: false,
    roundSeconds: 180,
    starter: null,
  },
  presets: {
    classic: { noVoteClock: false, keepOwn: false, roundSeconds: 180 },
    family: { noVoteClock: true, keepOwn: true, roundSeconds: 0 },
  },
  start,

  decide(state, seat, move, context) {
    if (move.round !== state.round) return refuse('stale');
    switch (move.type) {
      case 'flipObjective':
        if (state.phase.is !== 'ready') return refuse('wrongPhase');
        return seat === state.flipper ? [countDown(context.now)] : refuse('notYourTurn');
      case 'facing':
        return state.settings.mode === 'solo' ? [{ type: 'facingSet', seat, on: move.on }] : refuse('wrongPhase');
      case 'vote':
      case 'write':
      case 'propose':
        return decideVote(state, seat, move, context);
      default:
        return decideAct(state, seat, move, context, JITTER_MS);
    }
  },

  deadline,
  expire: (state, context) => (state.run ? expireInRun(state, state.run, context) : expire(state, context)),
  waitsFor,
  isRace: ({ phase }) => phase.is === 'countdown' || phase.is === 'race',
  botMove,
  awayMove: (state, seat) =>
    state.phase.is === 'ready' && state.flipper === seat
      ? { type: 'flipObjective', round: state.round }
      : awayVote(state, seat),
  result: resultOf,
  roundOf: ({ round }) => round,
  callLastRound,
  nextSettings: (state) =>
    state.settings.mode === 'solo' ? { soloFacing: item(state.racers, 0).facing } : nextSettings(state),
  feats: ({ verdicts, settings }) =>
    verdicts.flatMap(({ outcome, claims: [first] }) =>
      first && outcome === 'match' && settings.mode !== 'solo'
        ? [{ kind: 'grid', seat: first.seat, figure: first.ms, weight: -first.ms }]
        : [],
    ),
  predictions,
  runs,
};
