import { expect, test, vi } from 'vitest';

vi.stubGlobal('addEventListener', () => {});
const { useProgress } = await import('../../device/progress.ts');
const { noteResult } = await import('./duels.ts');

test('a game counts once against each bot that finished above or below, and never against a team-mate', () => {
  const players = [null, 1, 3, 3].map((bot) => ({ bot }));
  const match = { replay: 'a', game: 'flip7', players, result: { winner: 2, scores: [150, 90, 210, 150] } };
  noteResult(match, 0);
  noteResult(match, 0);
  expect(useProgress.getState().duels).toEqual({ 'flip7 1': { won: 1, lost: 0 }, 'flip7 3': { won: 0, lost: 1 } });
  const teams = { of: [0, 0, 1, 1], scores: [205, 180] };
  noteResult({ ...match, replay: 'b', result: { winner: 1, scores: [150, 260, 210, 150], teams } }, 0);
  expect(useProgress.getState().duels).toEqual({ 'flip7 1': { won: 1, lost: 0 }, 'flip7 3': { won: 2, lost: 1 } });
});
