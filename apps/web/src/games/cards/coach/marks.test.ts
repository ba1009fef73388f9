import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARK, uncovered } from './marks.ts';

const spot = fc.record({ left: fc.integer({ min: 40, max: 60 }), top: fc.integer({ min: 0, max: 100 }) });

test('no turning point hides another, leaves its moment or leaves the graph', () => {
  fc.assert(
    fc.property(fc.array(spot, { maxLength: 3 }), (spots) => {
      const placed = uncovered(spots);
      expect(placed.map(({ left }) => left)).toEqual(spots.map(({ left }) => left));
      expect(placed.filter(({ top }) => top < 0 || top > 100)).toEqual([]);
      for (const [index, one] of placed.entries())
        for (const other of placed.slice(index + 1))
          expect(Math.abs(one.left - other.left) >= MARK.width || Math.abs(one.top - other.top) >= MARK.height).toBe(
            true,
          );
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('marks that are apart stay on the line', () => {
  const spots = [
    { left: 10, top: 50 },
    { left: 30, top: 50 },
    { left: 30, top: 80 },
  ];
  expect(uncovered(spots)).toEqual(spots);
});
