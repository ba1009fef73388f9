import type { Seat } from '../game.ts';
import { item, range } from '../lists.ts';
import type { State } from './state.ts';
import { isIn, isOnFloor } from './state.ts';
import { CELLS, wrongCells } from './tiles.ts';

/** Closeness stops here, so that no screen ever tells a racer that it is safe to claim. */
export const CLOSEST = 7;

/** How many of a racer's tiles are right, as far as may be shown. */
export function closeness({ phase, racers }: State, seat: Seat): number {
  const racer = item(racers, seat);
  if (phase.is !== 'race' || !isOnFloor(racer)) return 0;
  return Math.min(CLOSEST, CELLS - wrongCells(racer.grid, phase.objective, racer.facing).length);
}

/** The seats from first to last: by cards, and then by closeness. */
export function runningOrder(state: State): Seat[] {
  const merits = state.racers.map((racer, seat) => (isIn(racer) ? racer.cards * 10 + closeness(state, seat) : -1));
  return range(merits.length).sort((a, b) => item(merits, b) - item(merits, a));
}
