import { expect, test } from 'vitest';
import { targets } from './targets.ts';

const runs = (...figures) => figures.map((cpuUs) => ({ cpuUs }));

test.each([
  ['tables CPU / Colyseus', { 'tables.full': { flipnight: runs(100, 300, 220), colyseus: runs(100, 100, 200) } }],
  ['growth CPU, ten times the rooms', { 'growth.flipnight': { many: runs(100, 300, 220), few: runs(100, 100, 200) } }],
])('“%s” is the median of its runs’ own ratios, with their spread', (name, everyRun) => {
  expect(targets({}, everyRun)[name]).toMatchObject({ measured: 1.1, lowest: 1, highest: 3, met: true });
});

test.each([
  [2000, false],
  [5000, true],
])('a capacity of %i players meets its least: %s', (players, met) => {
  expect(targets({ capacity: { players } }, {})['players on one node'].met).toBe(met);
});
