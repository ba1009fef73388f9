import type { GameContext, Lineup, Seat } from '../game.ts';
import { indexesWhere, item, nextAround, range } from '../lists.ts';
import { SEED_RANGE } from '../random.ts';
import { apply } from './apply.ts';
import { duesAtStart, rulesOf } from './dues.ts';
import { isTimeUp, winnerOf } from './ending.ts';
import { helpedGrid, helpFor } from './helps.ts';
import { par } from './par.ts';
import { rerunsOf } from './reruns.ts';
import { cardsOf, reliefsIn, restingIn, sideOf } from './sides.ts';
import {
  cardsToWin,
  type Event,
  isIn,
  isOnFloor,
  NO_DUES,
  type Race,
  type Settings,
  type State,
  type Verdict,
} from './state.ts';
import { randomGrid, randomObjective, wrongCells } from './tiles.ts';
import { COUNTDOWN_MS, FLIP_WAIT_MS, LAST_VERDICT_MS, NO_CLOCK_MS, SOLO_FLIP_WAIT_MS, VERDICT_MS } from './timings.ts';
import { closeVote, isWriting, openVote } from './vote.ts';

export const hasNoClocks = ({ mode, noVoteClock, roundSeconds }: Settings): boolean =>
  mode === 'race' && noVoteClock === true && roundSeconds === 0;

const flipWait = (settings: Settings): number =>
  settings.mode === 'solo' ? SOLO_FLIP_WAIT_MS : hasNoClocks(settings) ? NO_CLOCK_MS : FLIP_WAIT_MS;

/** Those whom a flip or a vote is waiting for. A writer is waited for although they have voted. */
export function waitsFor({ phase, flipper }: State): Seat[] {
  if (phase.is === 'ready') return [flipper];
  if (phase.is !== 'vote') return [];
  return indexesWhere(
    phase.votes,
    (chosen, seat) => seat !== phase.seat && (chosen === null || isWriting(phase, seat)),
  );
}

export function start(
  settings: Settings,
  players: readonly string[],
  { now, random }: GameContext,
  { teams, behind }: Lineup = {},
): State {
  const shared = settings.evenStart ? randomGrid(random) : null;
  const helps = players.map((player, seat) => helpFor(settings, player, behind?.[seat]));
  const state: State = {
    settings,
    seed: random(SEED_RANGE),
    round: 1,
    flipper: Math.max(0, players.indexOf(settings.starter ?? '')),
    racers: players.map((player, seat) => ({
      ...(helps[seat] && settings.mode === 'race' ? { help: helps[seat] } : {}),
      grid: shared ?? randomGrid(random),
      facing:
        settings.mode === 'solo' ? settings.soloFacing === true : !settings.easy && !settings.easyFor.includes(player),
      cards: 0,
      faceDown: 0,
      forfeits: [],
      dues: NO_DUES,
      moves: 0,
      trail: '',
      acts: 0,
      lastAct: { at: now, move: null },
    })),
    pile: players.length >= 5 ? 36 : 18,
    discards: 0,
    phase: { is: 'ready', since: now, until: now + flipWait(settings) },
    verdicts: [],
  };
  if (!teams) return state;
  const resting = restingIn({ ...state, teams }, 1);
  const racers = state.racers.map((racer, seat) => ({ ...racer, isResting: resting.includes(seat) }));
  return { ...state, teams, racers, flipper: nextAround(racers, state.flipper - 1 + racers.length, isOnFloor) ?? 0 };
}

export const countDown = (now: number): Event => ({ type: 'counted', until: now + COUNTDOWN_MS });

export function expire(state: State, context: GameContext): Event[] {
  const { phase } = state;
  switch (phase.is) {
    case 'ready':
      return [countDown(context.now)];
    case 'countdown':
      return reveal(state, context);
    case 'race':
      return [judge(state, phase, context.now)];
    case 'verdict':
      return afterVerdict(state, context);
    case 'vote':
      return [closeVote(state, phase, context)];
    case 'sentence':
      return nextRound(state, context);
    case 'won':
      return [];
  }
}

function reveal({ settings, racers, pile }: State, { now, random }: GameContext): Event[] {
  const objective = randomObjective(
    racers.map(({ grid }) => grid),
    random,
  );
  const grids = racers.map(({ grid, help }) => (help ? helpedGrid(grid, objective, help, random) : null));
  const revealed: Event = {
    type: 'revealed',
    objective,
    ...(grids.some(Boolean) && { grids }),
    since: now,
    until: settings.mode === 'race' && settings.roundSeconds ? now + settings.roundSeconds * 1000 : null,
    dues: racers.map((racer) => (isOnFloor(racer) ? duesAtStart(rulesOf(settings, racer), now) : NO_DUES)),
  };
  return pile === 0 ? [{ type: 'refilled' }, revealed] : [revealed];
}

/** A claimer cannot move again, so their grid is still as it was at the claim. */
function judge(state: State, { objective, claims, starts }: Race, now: number): Event {
  const lines = state.racers.map((racer, seat) => {
    if (!isOnFloor(racer)) return null;
    const { facing, moves, grid } = racer;
    const from = item(starts, seat);
    return {
      start: from,
      facing,
      moves,
      par: par(from, objective, facing),
      wrong: wrongCells(grid, objective, facing),
    };
  });
  const [first] = claims;
  const outcome = !first ? 'timeUp' : lines[first.seat]?.wrong.length ? 'miss' : 'match';
  const { hard, mode } = state.settings;
  const card = outcome === 'match' ? 'won' : outcome === 'miss' && hard && mode === 'race' ? 'faceDown' : 'discarded';
  const verdict: Verdict = { round: state.round, objective, outcome, claims, lines };
  const judged: Event = {
    type: 'judged',
    verdict,
    reruns: outcome === 'match' ? rerunsOf(state, verdict) : [],
    card,
    since: now,
    until: now + VERDICT_MS,
  };
  return winnerOf(apply(state, judged)) === null ? judged : { ...judged, until: now + LAST_VERDICT_MS };
}

function afterVerdict(state: State, context: GameContext): Event[] {
  const winner = winnerOf(state);
  if (winner !== null) return [{ type: 'won', seat: winner }];
  const { mode, forfeits, hard } = state.settings;
  const verdict = state.verdicts.at(-1);
  const seat = verdict?.claims[0]?.seat;
  if (!verdict || seat === undefined || mode !== 'race' || forfeits === 'off') return nextRound(state, context);
  const isDue =
    verdict.outcome === 'miss'
      ? isIn(item(state.racers, seat))
      : cardsOf(state, sideOf(state, seat)) === cardsToWin(state) - 1;
  const opened = isDue ? openVote(state, seat, verdict.outcome === 'match' || hard, context) : null;
  return opened?.type === 'voteOpened' && opened.vote.options.length > 0 ? [opened] : nextRound(state, context);
}

function nextRound(state: State, { now, random }: GameContext): Event[] {
  const { settings, racers, flipper, teams, round } = state;
  const resting = teams && restingIn(state, round + 1);
  const seats = range(racers.length);
  const readied: Event = {
    type: 'readied',
    flipper: nextAround(seats, flipper, (seat) => isIn(item(racers, seat)) && !resting?.includes(seat)) ?? flipper,
    grid: settings.evenStart ? randomGrid(random) : null,
    ...(resting && { resting, reliefs: reliefsIn(state, resting) }),
    since: now,
    until: now + flipWait(settings),
  };
  return isTimeUp(state, now) ? [readied, { type: 'lastRoundCalled', round: round + 1 }] : [readied];
}
