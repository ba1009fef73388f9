import { type Flags, measuringCommand, progress, report } from '../report.ts';
import { runChaos } from './run.ts';
import { acknowledgingFirst } from './sabotage.ts';
import type { StoreKind } from './site.ts';
import { runHarshWal } from './wal.ts';

const flags = measuringCommand('chaos', 'Plays both games while killing, cutting, delaying and repeating')
  .option('--seed <number>', 'seed of the faults', Number, 1)
  .option('--only <stores...>', 'some of sqlite, redis and cluster', ['sqlite', 'redis', 'cluster'])
  .option('--ack-first', 'break a copy of the server on purpose, to show that losses are caught')
  .parse()
  .opts<Flags & { seed: number; only: StoreKind[]; ackFirst?: boolean }>();

const results: Record<string, Record<string, number>> = {};
for (const store of flags.ackFirst ? (['sqlite'] as const) : flags.only) {
  progress(`Wrecking ${store}…`);
  results[store] = await runChaos({
    store,
    kills: flags.quick ? 12 : 100,
    seed: flags.seed,
    program: flags.ackFirst ? acknowledgingFirst() : undefined,
  });
}
if (!flags.ackFirst && flags.only.includes('sqlite')) {
  progress('Emptying SQLite’s write-ahead log flat out…');
  results.wal = await runHarshWal(flags.quick ? 8 : 25);
}
report(results, flags);
process.exit(
  Number(
    Object.values(results).some(
      ({ lost, doubled, stuck, diverged, damaged }) => damaged || lost || doubled || stuck || diverged,
    ),
  ),
);
