// Which puzzle comes next, and what an answer changes.

import type { Puzzle, Solver } from '@flipnight/rules/cards/adviser/puzzles';
import { afterPuzzle } from '@flipnight/rules/cards/adviser/puzzles';

/** A miss comes back after so many new puzzles. The oldest is forgotten once there are more than are kept. */
const [COMES_BACK_AFTER, KEPT] = [5, 30];

/** It is stored without its answer, which is asked afresh. */
export interface Missed extends Pick<Puzzle, 'state' | 'seat' | 'theme' | 'difficulty'> {
  /** When so many new puzzles have been answered. */
  readonly dueAt: number;
}

export interface Queue {
  readonly solver: Solver;
  readonly missed: readonly Missed[];
}

export const dueIn = ({ solver, missed: [oldest] }: Queue): Missed | undefined =>
  oldest && oldest.dueAt <= solver.answered ? oldest : undefined;

/** After the puzzle that the queue was showing. Only a first try moves the rating. */
export function afterAnswer(
  queue: Queue,
  { state, seat, theme, difficulty }: Omit<Missed, 'dueAt'>,
  isSolved: boolean,
): Queue {
  const isSecondTry = dueIn(queue) !== undefined;
  const solver = isSecondTry ? queue.solver : afterPuzzle(queue.solver, difficulty, isSolved);
  const others = queue.missed.slice(Number(isSecondTry));
  // No two come back together, so that there is always something new in between.
  const dueAt = Math.max(solver.answered + COMES_BACK_AFTER, (others.at(-1)?.dueAt ?? 0) + 1);
  return { solver, missed: isSolved ? others : [...others, { state, seat, theme, difficulty, dueAt }].slice(-KEPT) };
}
