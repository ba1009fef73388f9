// Five objectives against the clock, as a run.

import type { GameContext, Runs } from '../game.ts';
import { item, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt } from '../simulate.ts';
import { apply } from './apply.ts';
import { allFinished, nearest, nextOfGhosts, splitsOf } from './ghosts.ts';
import { expire, start } from './rounds.ts';
import { gridsIn, objectiveOf } from './run-deal.ts';
import { type Event, NO_DUES, OBJECTIVES, type Run, type Settings, type State } from './state.ts';
import { NO_CLOCK_MS, OBJECTIVE_MS } from './timings.ts';

const SETTINGS: Settings = {
  mode: 'practice',
  forfeits: 'off',
  hard: false,
  easy: false,
  easyFor: [],
  evenStart: false,
  roundSeconds: 0,
  starter: null,
  cards: OBJECTIVES,
};

export function deadline(state: State): number | null {
  const until = state.phase.is === 'won' ? null : state.phase.until;
  return until === null ? null : Math.min(until, nextOfGhosts(state)?.at ?? until);
}

/** As in any game, but that the tiles and objectives come from the deal, and the ghosts keep up. */
export function expireInRun(state: State, run: Run, context: GameContext): Event[] {
  const { phase, round } = state;
  const { now } = context;
  const { seed = '', grids = [], ghosts = [] } = run.secret ?? {};
  if (phase.is === 'countdown') {
    const objective = objectiveOf(seed, grids, round, run.spares.filter((of) => of === round).length);
    return [{ type: 'revealed', objective, since: now, until: now + OBJECTIVE_MS, dues: [NO_DUES] }];
  }
  if (phase.is === 'verdict' && round < OBJECTIVES) {
    const grid = item(grids, round);
    return [
      { type: 'readied', flipper: 0, grid, since: now, until: now + NO_CLOCK_MS },
      { type: 'ghostsSet', ghosts: nearest(ghosts, splitsOf(state), grid) },
    ];
  }
  if (phase.is !== 'race') return expire(state, context);
  if (phase.until !== null && phase.until <= now) return [...expire(state, context), allFinished(run, round)];
  const events: Event[] = [];
  for (let at = state, next = nextOfGhosts(at); next && next.at <= now; next = nextOfGhosts(at)) {
    events.push(next.event);
    at = apply(at, next.event);
  }
  return events;
}

export const runs: Runs<State, Event> = {
  start(deal, ghosts) {
    const seed = 'seed' in deal ? deal.seed : deal.date;
    const grids = gridsIn(seed);
    const grid = item(grids, 0);
    const state = start(SETTINGS, [''], contextAt(0, seeded(0)));
    return {
      ...state,
      racers: state.racers.map((racer) => ({ ...racer, grid })),
      phase: { is: 'ready', since: 0, until: NO_CLOCK_MS },
      run: { secret: { seed, grids, ghosts }, trails: [''], spares: [], misses: 0, ghosts: nearest(ghosts, [], grid) },
    };
  },
  // The moves that were made on a spare objective fit nobody else's.
  traceOf: (state) => ({
    splits: splitsOf(state),
    trails: state.run?.trails.map((trail, index) => (state.run?.spares.includes(index + 1) ? '' : trail)) ?? [],
  }),
  costOf: sum,
  parLevel: 2,
  ghosts: { most: 6, move: true },
  isTimed: ({ phase }) => phase.is === 'race',
  afterOutage(state, stoppedAt, now) {
    const { phase, run } = state;
    if (phase.is !== 'race' || phase.claims.length > 0 || stoppedAt >= phase.since + OBJECTIVE_MS) return [];
    return [
      { type: 'interrupted', since: now, until: now + NO_CLOCK_MS },
      { type: 'ghostsSet', ghosts: nearest(run?.secret?.ghosts ?? [], splitsOf(state), item(phase.starts, 0)) },
    ];
  },
};
