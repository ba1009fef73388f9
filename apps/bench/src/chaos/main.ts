import { type Flags, measuringCommand, progress, report } from '../report.ts';
import { runChallenges } from './challenges.ts';
import { runClock } from './clock.ts';
import { runDamage } from './damage.ts';
import { runChaos } from './run.ts';
import { acknowledgingFirst } from './sabotage.ts';
import type { StoreKind } from './site.ts';
import { runHarshWal } from './wal.ts';

const STORES: readonly StoreKind[] = ['sqlite', 'redis', 'cluster'];
const HARMS = [
  'lost',
  'doubled',
  'stuck',
  'diverged',
  'damaged',
  'wrong',
  'lostFromBackup',
  'lostLatestMove',
  'stillDamaged',
];

const flags = measuringCommand('chaos', 'Plays all three games while killing, cutting, delaying and repeating')
  .option('--seed <number>', 'seed of the faults', Number, 1)
  .option('--only <runs...>', 'some of sqlite, redis, cluster, challenges, damage and clock', [
    ...STORES,
    'challenges',
    'damage',
    'clock',
  ])
  .option('--ack-first', 'break a copy of the server on purpose, to show that losses are caught')
  .parse()
  .opts<Flags & { seed: number; only: string[]; ackFirst?: boolean }>();

const results: Record<string, Record<string, number>> = {};
for (const store of flags.ackFirst ? (['sqlite'] as const) : STORES.filter((kind) => flags.only.includes(kind))) {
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
for (const store of !flags.ackFirst && flags.only.includes('challenges') ? (['sqlite', 'redis'] as const) : []) {
  progress(`Wrecking challenges on ${store}…`);
  results[`challenges on ${store}`] = await runChallenges({ store, kills: flags.quick ? 8 : 40, seed: flags.seed });
}
if (!flags.ackFirst && flags.only.includes('damage')) {
  progress('Zeroing pages of a store, and flipping its bits…');
  results.damage = await runDamage(
    flags.quick ? { rooms: 60, pages: 20, bits: 30 } : { rooms: 150, pages: Number.MAX_SAFE_INTEGER, bits: 400 },
    flags.seed,
  );
}
if (!flags.ackFirst && flags.only.includes('clock')) {
  progress('Setting the clock back and forth…');
  results.clock = await runClock(flags.quick ? 6 : 36, flags.seed);
}
report(results, flags);
process.exit(Number(Object.values(results).some((found) => HARMS.some((harm) => found[harm]))));
