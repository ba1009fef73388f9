import type { GameContext } from '../game.ts';
import { indexesWhere, item, nextAround } from '../lists.ts';
import { SEED_RANGE } from '../random.ts';
import { duesAtStart, rulesOf } from './dues.ts';
import { par } from './par.ts';
import { CARDS_TO_WIN, type Event, isIn, NO_DUES, type Race, type Settings, type State } from './state.ts';
import { randomGrid, randomObjective, wrongCells } from './tiles.ts';
import { COUNTDOWN_MS, FLIP_WAIT_MS, SOLO_FLIP_WAIT_MS, VERDICT_MS } from './timings.ts';
import { closeVote, openVote } from './vote.ts';

const flipWait = ({ mode }: Settings): number => (mode === 'solo' ? SOLO_FLIP_WAIT_MS : FLIP_WAIT_MS);

export function start(settings: Settings, players: readonly string[], { now, random }: GameContext): State {
  const shared = settings.evenStart ? randomGrid(random) : null;
  return {
    settings,
    seed: random(SEED_RANGE),
    round: 1,
    flipper: Math.max(0, players.indexOf(settings.starter ?? '')),
    racers: players.map((player) => ({
      grid: shared ?? randomGrid(random),
      facing: settings.mode !== 'solo' && !settings.easy && !settings.easyFor.includes(player),
      cards: 0,
      faceDown: 0,
      forfeits: [],
      dues: NO_DUES,
      moves: 0,
      acts: 0,
      lastAct: { at: now, move: null },
    })),
    pile: players.length >= 5 ? 36 : 18,
    discards: 0,
    phase: { is: 'ready', since: now, until: now + flipWait(settings) },
    verdicts: [],
  };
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
      return [afterVerdict(state, context)];
    case 'vote':
      return [closeVote(state, phase, context)];
    case 'sentence':
      return [nextRound(state, context)];
    case 'won':
      return [];
  }
}

function reveal({ settings, racers, pile }: State, { now, random }: GameContext): Event[] {
  const revealed: Event = {
    type: 'revealed',
    objective: randomObjective(
      racers.map(({ grid }) => grid),
      random,
    ),
    since: now,
    until: settings.mode === 'race' && settings.roundSeconds ? now + settings.roundSeconds * 1000 : null,
    dues: racers.map((racer) => (isIn(racer) ? duesAtStart(rulesOf(settings, racer), now) : NO_DUES)),
  };
  return pile === 0 ? [{ type: 'refilled' }, revealed] : [revealed];
}

/** A claimer cannot move again, so their grid is still as it was at the claim. */
function judge(state: State, { objective, claims, starts }: Race, now: number): Event {
  const lines = state.racers.map((racer, seat) => {
    if (!isIn(racer)) return null;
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
  return {
    type: 'judged',
    verdict: { round: state.round, objective, outcome, claims, lines },
    card,
    since: now,
    until: now + VERDICT_MS,
  };
}

function afterVerdict(state: State, context: GameContext): Event {
  const verdict = state.verdicts.at(-1);
  const seat = verdict?.claims[0]?.seat;
  if (!verdict || seat === undefined) return nextRound(state, context);
  const racer = item(state.racers, seat);
  if (racer.cards === CARDS_TO_WIN) return { type: 'won', seat };
  if (state.settings.mode !== 'race') return nextRound(state, context);

  const left = indexesWhere(state.racers, isIn);
  if (left.length === 1) return { type: 'won', seat: item(left, 0) };
  if (verdict.outcome === 'miss' && isIn(racer)) return openVote(state, seat, state.settings.hard, context);
  if (verdict.outcome === 'match' && racer.cards === CARDS_TO_WIN - 1) return openVote(state, seat, true, context);
  return nextRound(state, context);
}

function nextRound({ settings, racers, flipper }: State, { now, random }: GameContext): Event {
  return {
    type: 'readied',
    flipper: nextAround(racers, flipper, isIn) ?? flipper,
    grid: settings.evenStart ? randomGrid(random) : null,
    since: now,
    until: now + flipWait(settings),
  };
}
