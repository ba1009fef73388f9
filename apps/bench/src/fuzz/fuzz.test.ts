import { cleanUp } from '@flipnight/harness/processes';
import { afterAll, expect, test } from 'vitest';
import { runFuzz } from './run.ts';

afterAll(cleanUp);

test('spoilt input crashes nothing, is always answered, and leaves a bystander alone', {
  timeout: 180_000,
}, async () => {
  const result = await runFuzz(4000, 1);
  expect(result).toMatchObject({ inputs: 4000, crashes: 0, unanswered: 0, faults: 0, leaks: 0, bystanderChanges: 0 });
  expect(Math.min(result.accepted, result.refused)).toBeGreaterThan(200);
});
