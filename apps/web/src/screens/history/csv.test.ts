import { resultRows } from '@flipnight/protocol/history/rows';
import { expect, test, vi } from 'vitest';
import '../../testing/page.ts';

const { resultsCsv } = await import('./csv.ts');

function csvOf(names, at = 0, team = undefined) {
  const lines = names.map((name) => ({ name, team, place: 1, score: -2, points: 5 }));
  return resultsCsv(
    resultRows(
      [{ number: 1, first: 1, at, night: 0, game: 'flip7', countsFor: 'league', lines }],
      { seasons: [] },
      ({ name }) => name,
    ),
  );
}
const rowsOf = (csv) => csv.trimEnd().split('\r\n').slice(1);

test('a spreadsheet takes every name as text', () => {
  const names = ['=1+1', '+1', '-Bo', '@Cy', '007', 'Mar 1', 'TRUE', '＝A1', 'Di, "D"', 'Zoë'];
  expect(rowsOf(csvOf(names)).map((row) => /"Flip 7",(.*),1,-2,5,/.exec(row)[1])).toEqual([
    ...names.slice(0, 8).map((name) => `"'${name}"`),
    '"Di, ""D"""',
    '"Zoë"',
  ]);
  expect(csvOf(names)[0]).toBe('\ufeff');
});

test('split at semicolons, no cell begins a formula', () => {
  const cells = rowsOf(csvOf(['a;=1+1;', 'b; @A1', 'c;"=1'])).flatMap((row) => row.split(';').slice(1));
  expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
});

test('a game at 21:00 in Los Angeles has that day’s date', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(rowsOf(csvOf(['Bo'], Date.parse('2026-07-04T21:00-07:00')))[0]).toMatch(
    /^"2026-07-05T04.*,"2026-07-04","league",$/,
  );
  vi.unstubAllEnvs();
});

test('only a name that would be misread gets an apostrophe', () => {
  const names = ['Sam 2', 'R2D2', '2Pac', 'Marta 2', '🐌', 'Mai 2', '1e5', '7 pm', '3/4'];
  expect(rowsOf(csvOf(names)).flatMap((row) => /"'(.*?)"/.exec(row)?.[1] ?? [])).toEqual([
    'Mai 2',
    '1e5',
    '7 pm',
    '3/4',
  ]);
});

test('the last column is the team, from 1', () => expect(rowsOf(csvOf(['Bo'], 0, 1))[0]).toMatch(/,"league",2$/));
