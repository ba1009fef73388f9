import { JUMP_MS } from './timings.ts';

/** What is known of how the wall clock has jumped: by being set, or by the machine sleeping. */
export interface Jumps {
  /** All of them so far, added up. */
  total(): number;
  /** How much of the present time comes only of the clock having been set forward. */
  setForward(): number;
}

export const NO_JUMPS: Jumps = { total: () => 0, setForward: () => 0 };

/** Gives the sum of a clock's jumps, by holding it against one that never makes any. */
export function jumpCounter(clock: () => number, steady: () => number): () => number {
  let offset = clock() - steady();
  let total = 0;
  return () => {
    const jump = clock() - steady() - offset;
    offset += jump;
    if (Math.abs(jump) > JUMP_MS) total += Math.round(jump);
    return total;
  };
}
