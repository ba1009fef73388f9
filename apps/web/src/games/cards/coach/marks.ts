import { best, range } from '@flipnight/rules/lists';

/** In hundredths of the graph's width and height. */
export interface Spot {
  readonly left: number;
  readonly top: number;
}

/** The room that a mark takes on the narrowest phone. */
export const MARK = { width: 9, height: 16 };

/** Moves a mark that would cover an earlier one up or down, so that it stays at its moment. There is room for three. */
export function uncovered(spots: readonly Spot[]): Spot[] {
  const placed: Spot[] = [];
  for (const { left, top: wanted } of spots) {
    const near = placed.filter((other) => Math.abs(other.left - left) < MARK.width);
    const isFree = (top: number): boolean => near.every((other) => Math.abs(other.top - top) >= MARK.height);
    placed.push({ left, top: best([wanted, ...range(101)].filter(isFree), (top) => -Math.abs(top - wanted)) });
  }
  return placed;
}
