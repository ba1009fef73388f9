import { cleanUp } from '@flipnight/harness/processes';
import { afterAll, expect, test } from 'vitest';
import { runChallenges } from './challenges.ts';
import { runChaos } from './run.ts';
import { acknowledgingFirst } from './sabotage.ts';
import { failRedisOver, openSite, silenceRedis } from './site.ts';
import { runHarshWal } from './wal.ts';

afterAll(cleanUp);

// Runs on Redis and on its cluster are left to `npm run chaos`.
test('a short run on SQLite loses nothing', { timeout: 120_000 }, async () => {
  const result = await runChaos({ store: 'sqlite', kills: 6, seed: 1 });
  expect(result).toMatchObject({ kills: 6, lost: 0, doubled: 0, stuck: 0, diverged: 0 });
  expect(result.acknowledged).toBeGreaterThan(30);
  expect(result.inFlight).toBeGreaterThan(0);
});

test('challenges lose no run to kills, and give nobody a second', { timeout: 120_000 }, async () => {
  const result = await runChallenges({ store: 'sqlite', kills: 3, seed: 1 });
  expect(result).toMatchObject({ runs: 12, lost: 0, doubled: 0, stuck: 0, diverged: 0 });
});

test('a node comes back from a silent link to Redis, and all do from a failover', async () => {
  const site = await openSite('redis');
  expect(await silenceRedis(site, 0)).toBe(true);
  expect(await failRedisOver(site, site.redis)).toBe(true);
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
