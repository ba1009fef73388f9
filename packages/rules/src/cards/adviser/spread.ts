/** The chance of each score for a round, from `low` points up. */
export interface Spread {
  readonly low: number;
  readonly chances: readonly number[];
}

/** What ending the round on so many points is worth to somebody. More is better. */
export type Worth = (points: number) => number;

// Lists of one kind, fractions with no gaps, are read several times faster than a mixture.
const BLANK = Array.from(new Float64Array(1024).fill(0.5)).fill(0);

export const zeros = (length: number): number[] => BLANK.slice(0, length);

/** For lists that came from `zeros`. */
export const at = (list: readonly number[], index: number): number => list[index] ?? 0;

export function add(list: number[], index: number, amount: number): void {
  list[index] = (list[index] ?? 0) + amount;
}

export function certain(points: number): Spread {
  const low = Math.min(0, points);
  const chances = zeros(Math.abs(points) + 1);
  chances[points - low] = 1;
  return { low, chances };
}

export function expected({ low, chances }: Spread, worth: Worth): number {
  let total = 0;
  for (let index = 0; index < chances.length; index++) {
    const chance = at(chances, index);
    if (chance > 0) total += chance * worth(low + index);
  }
  return total;
}

/** Gives the chance of scoring less than some points. Scoring the same counts half. */
export function shortOf({ low, chances }: Spread): (points: number) => number {
  const below = zeros(chances.length + 1);
  for (let index = 0; index < chances.length; index++) below[index + 1] = at(below, index) + at(chances, index);
  return (points) => {
    const index = Math.ceil(points - low - 1e-6);
    if (index < 0) return 0;
    if (index >= chances.length) return 1;
    return at(below, index) + (index - (points - low) < 1e-6 ? at(chances, index) / 2 : 0);
  };
}

/** Adds a multiple of one list to another, from a place on. */
export function addScaled(list: number[], from: number, amounts: readonly number[], scale: number): void {
  for (let index = 0; index < amounts.length; index++)
    list[from + index] = (list[from + index] ?? 0) + scale * (amounts[index] ?? 0);
}

/** The sum of a list's figures from a place on, each by its weight. */
export function weighted(list: readonly number[], from: number, weights: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += (weights[index] ?? 0) * (list[from + index] ?? 0);
  return total;
}
