import { item, update } from '../lists.ts';
import { makeTileMove } from './shorthand.ts';
import type { Event, Run, State } from './state.ts';
import { moveTile } from './tiles.ts';

/** About 200 moves. A ghost that made more stands still from there until its time. */
const LONGEST_TRAIL = 1600;

/** What an event changes in a run's own part of the state. `state` is as it was before. */
export function runChanges({ phase, round }: State, run: Run, event: Event): Partial<Run> {
  const withTrail = (change: (trail: string) => string): string[] => update(run.trails, round - 1, change);
  switch (event.type) {
    case 'readied':
      return { trails: [...run.trails, ''], misses: 0 };
    case 'moved':
      return phase.is === 'race' && item(run.trails, round - 1).length < LONGEST_TRAIL
        ? { trails: withTrail((trail) => `${trail} ${event.at - phase.since}${makeTileMove(event.move)}`.trim()) }
        : {};
    case 'checked':
      return { misses: run.misses + 1 };
    case 'interrupted':
      return { trails: withTrail(() => ''), spares: [...run.spares, round], misses: 0 };
    case 'ghostsSet':
      return { ghosts: event.ghosts };
    case 'ghostMoved':
      return {
        ghosts: update(run.ghosts, event.ghost, (ghost) => ({
          ...ghost,
          grid: moveTile(ghost.grid, event.move),
          moves: ghost.moves + 1,
        })),
      };
    default:
      return {};
  }
}
