// How one racer's round went: their moves, which of those were wasted, and where the time went.

import type { Seat } from '../game.ts';
import { median } from '../lists.ts';
import { par } from './par.ts';
import type { Event, Verdict } from './state.ts';
import { moveTile, type TileMove } from './tiles.ts';

export type Spent = 'looking' | 'moving' | 'wasted' | 'forfeits';

export interface RaceReview {
  /** A detour is a move that left the grid no nearer to the objective. */
  readonly moves: readonly { readonly move: TileMove; readonly isDetour: boolean }[];
  /** Detours, and the moves that it took to undo them. */
  readonly wasted: number;
  /** Their longest look at the grid, and the move that ended it, counted from 1. */
  readonly pause: { readonly ms: number; readonly before: number } | null;
  /** From the flip to their claim, or to the end of the race. */
  readonly ms: Readonly<Record<Spent, number>>;
}

/** A hand is taken to need its usual gap between moves, up to this. Any more of a gap is looking. */
const SLOWEST_HAND_MS = 700;

type Act = Extract<Event, { type: 'moved' | 'prepared' | 'paid' }>;

/** Null if the seat did not race in that round. `events` are the whole game's. */
export function reviewRace(events: readonly Event[], verdict: Verdict, seat: Seat): RaceReview | null {
  const line = verdict.lines[seat];
  const end = events.findIndex((event) => event.type === 'judged' && event.verdict.round === verdict.round);
  const begin = events.findLastIndex((event, index) => index < end && event.type === 'revealed');
  const [revealed, judged] = [events[begin], events[end]];
  if (!line || revealed?.type !== 'revealed' || judged?.type !== 'judged') return null;
  const acts = events
    .slice(begin, end)
    .filter(
      (event): event is Act => ['moved', 'prepared', 'paid'].includes(event.type) && (event as Act).seat === seat,
    );

  let grid = line.start;
  let left = line.par;
  const moves = acts.flatMap((act) => {
    if (act.type !== 'moved') return [];
    const before = left;
    grid = moveTile(grid, act.move);
    left = par(grid, verdict.objective, line.facing);
    return [{ move: act.move, isDetour: left >= before }];
  });
  const wasted = Math.max(0, moves.length - Math.max(0, line.par - left));

  let [last, lockedUntil, forfeits] = [revealed.since, revealed.dues[seat]?.lockedUntil ?? 0, 0];
  const gaps: number[] = [];
  for (const act of acts) {
    const from = act.type === 'paid' ? act.at : Math.min(act.at, Math.max(last, lockedUntil));
    forfeits += from - last;
    if (act.type === 'moved') gaps.push(act.at - from);
    last = act.at;
    lockedUntil = act.dues?.lockedUntil ?? lockedUntil;
  }
  const hand = gaps.length > 0 ? Math.min(SLOWEST_HAND_MS, median(gaps)) : 0;
  const handMs = gaps.reduce((total, gap) => total + Math.min(gap, hand), 0);
  const claim = verdict.claims.find((each) => each.seat === seat) ?? verdict.claims[0];
  const whole = Math.max(last - revealed.since, claim?.ms ?? judged.since - revealed.since);
  const wastedMs = (handMs * wasted) / Math.max(1, moves.length);
  return {
    moves,
    wasted,
    pause: gaps.length > 0 ? { ms: Math.max(...gaps), before: gaps.indexOf(Math.max(...gaps)) + 1 } : null,
    ms: { looking: whole - handMs - forfeits, moving: handMs - wastedMs, wasted: wastedMs, forfeits },
  };
}
