import { cleanUp } from '@flipnight/harness/processes';
import { afterAll, expect, test } from 'vitest';
import { runChaos } from './run.ts';
import { acknowledgingFirst } from './sabotage.ts';
import { runHarshWal } from './wal.ts';

afterAll(cleanUp);

test.each(['sqlite', 'redis'])('a short run on %s loses nothing', { timeout: 120_000 }, async (store) => {
  const result = await runChaos({ store, kills: 6, seed: 1 });
  expect(result).toMatchObject({ kills: 6, lost: 0, doubled: 0, stuck: 0, diverged: 0 });
  expect(result.acknowledged).toBeGreaterThan(30);
  expect(result.inFlight).toBeGreaterThan(0);
  expect([result.silences, result.failovers]).toEqual(store === 'redis' ? [1, 1] : [0, 0]);
});

test('emptying SQLite’s write-ahead log all the time damages nothing', async () => {
  const result = await runHarshWal(8);
  expect(result).toMatchObject({ lost: 0, damaged: 0 });
  expect(result.acknowledged).toBeGreaterThan(200);
});

test('a server that acknowledges before it writes is caught losing moves', { timeout: 120_000 }, async () => {
  expect((await runChaos({ store: 'sqlite', kills: 8, seed: 1, program: acknowledgingFirst() })).lost).toBeGreaterThan(
    0,
  );
});
