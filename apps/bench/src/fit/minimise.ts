import { item, update } from '@flipnight/rules/lists';

/** A step multiplies or divides a figure by e to this power, and no move is longer than this many steps. */
const STEP = 0.25;
const FURTHEST = 3;

/** Finds positive figures that make a loss small, by moving each in turn to the foot of a parabola. Zeros stay as they are. */
export function minimise(
  loss: (figures: readonly number[]) => number,
  from: readonly number[],
  sweeps: number,
): number[] {
  let figures = [...from];
  let least = loss(figures);
  for (let sweep = 0; sweep < sweeps; sweep++)
    for (const index of figures.keys()) {
      if (item(figures, index) === 0) continue;
      const step = STEP / Math.sqrt(1 + sweep);
      const moved = (steps: number): number[] => update(figures, index, (figure) => figure * Math.exp(step * steps));
      const [down, up] = [loss(moved(-1)), loss(moved(1))];
      const bend = down + up - 2 * least;
      const steps = bend > 0 ? (down - up) / (2 * bend) : Math.sign(down - up) * FURTHEST;
      const tried = moved(Math.max(-FURTHEST, Math.min(FURTHEST, steps)));
      const result = loss(tried);
      if (result < least) [figures, least] = [tried, result];
    }
  return figures;
}
