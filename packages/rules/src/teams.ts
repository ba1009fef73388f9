import type { Seat } from './game.ts';
import { indexesWhere, range } from './lists.ts';

/** Teams are numbered from 0, and none is empty. */
export const membersOf = (teams: readonly number[]): Seat[][] =>
  range(Math.max(...teams) + 1).map((team) => indexesWhere(teams, (of) => of === team));
