// The rest of the game, as one figure for each side: its level, which its score sets, plus normal noise. The highest wins.
import { zeros } from './spread.ts';

/** The marks at which that figure is looked at, in standard deviations from the leader's level. */
const [LOWEST_MARK, MARK_GAP] = [-4, 0.75];
export const MARKS = 13;

/** At each mark: the chance that a side's figure is below it, and the chance that it is there. */
export interface Form {
  readonly below: readonly number[];
  readonly there: readonly number[];
}

/** Levels are kept to this many parts of a deviation, and between these bounds. */
const [GRAIN, LOWEST_LEVEL, HIGHEST_LEVEL] = [512, -9, 2.5];
/** The normal distribution is a logistic of this cubic, to within 0.0002. */
const [LINEAR, CUBIC] = [1.5976, 0.070566];

const known = Array.from<Form | undefined>({ length: (HIGHEST_LEVEL - LOWEST_LEVEL) * GRAIN + 1 });

function formOf(level: number): Form {
  const [below, there] = [zeros(MARKS), zeros(MARKS)];
  for (let mark = 0; mark < MARKS; mark++) {
    const noise = LOWEST_MARK + mark * MARK_GAP - level;
    const odds = Math.exp(-LINEAR * noise - CUBIC * noise ** 3);
    below[mark] = 1 / (1 + odds);
    there[mark] = (odds / (1 + odds) ** 2) * (LINEAR + 3 * CUBIC * noise ** 2) * MARK_GAP;
  }
  return { below, there };
}

export function formAt(level: number): Form {
  const index = Math.round((Math.max(LOWEST_LEVEL, Math.min(HIGHEST_LEVEL, level)) - LOWEST_LEVEL) * GRAIN);
  known[index] ??= formOf(index / GRAIN + LOWEST_LEVEL);
  return known[index];
}
