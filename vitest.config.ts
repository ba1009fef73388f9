import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The tests that wait longest, for browsers and then for servers, start first. The quick ones fill the gaps. */
const FIRST = [/gallery/, /apps.bench/, /apps.server/, /./];
const rankOf = ({ moduleId }: TestSpecification): number => FIRST.findIndex((folder) => folder.test(moduleId));

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', 'scripts/*.test.ts'],
    // Most of the slow tests are waiting for a server. Given as a percentage, this would stop at 100.
    maxWorkers: availableParallelism() * 2,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
