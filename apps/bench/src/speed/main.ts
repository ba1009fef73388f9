import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { type Flags, measuringCommand, report } from '../report.ts';
import { capacity } from './capacity.ts';
import { entering } from './entering.ts';
import { pages } from './pages.ts';
import { everyRun } from './runs.ts';
import { crowd, growth, nodes, tables, twins } from './scenarios.ts';
import { stored } from './stored.ts';
import { strangers } from './strangers.ts';
import { targets } from './targets.ts';

const SCENARIOS = {
  twins,
  tables,
  crowd,
  growth,
  nodes,
  strangers,
  capacity,
  stored,
  challenge: entering,
  browser: pages,
};
const names = Object.keys(SCENARIOS);
/** The rest have one run each. */
const RUNS: Record<string, number> = { twins: 3, tables: 3, crowd: 3, growth: 3, nodes: 3, strangers: 3 };

const command = measuringCommand('bench', 'Measures Flipnight beside Colyseus and a bare relay')
  .addOption(new Option('--only <scenarios...>', 'run only these').choices(names).default(names))
  .option('--runs <count>', 'how many runs each figure is the median of', Number)
  .option('--against <file>', 'another build’s dist/server/main.js, to set beside this one in twins', (file) =>
    resolve(file),
  )
  .parse();
const flags = command.opts<Flags & { only: (keyof typeof SCENARIOS)[]; runs?: number; against?: string }>();
if (process.platform !== 'linux')
  command.error('The benchmark reads CPU time and memory from /proc, so it needs Linux.');

// The full warm-up outlasts the wait before SQLite's journal is filed, so that filing is counted.
const span = flags.quick ? { warmUpSeconds: 3, seconds: 4 } : { warmUpSeconds: 16, seconds: 10 };
const results: Record<string, unknown> = {
  setup: { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version, ...span },
};
for (const name of flags.only) {
  const runs = flags.runs ?? (flags.quick ? 1 : (RUNS[name] ?? 1));
  results[name] = await SCENARIOS[name]({ ...span, runs, against: flags.against });
}
report({ ...results, targets: targets(results, everyRun) }, flags);
process.exit(0);
