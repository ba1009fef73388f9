import { type Flags, measuringCommand, report } from '../report.ts';
import { runEvenings } from './evenings.ts';
import { runFuzz } from './run.ts';

const flags = measuringCommand(
  'fuzz',
  'Sends spoilt messages and requests to a server of its own, and plays random evenings against a model',
)
  .option('--seed <number>', 'seed of the inputs', Number, 1)
  .parse()
  .opts<Flags & { seed: number }>();

const result = await runFuzz(flags.quick ? 10_000 : 100_000, flags.seed);
const model = await runEvenings(flags.quick ? 100 : 1000, flags.seed);
report({ ...result, ...model }, flags);
process.exit(
  Number(
    Boolean(
      result.crashes ||
        result.unanswered ||
        result.faults ||
        result.leaks ||
        result.bystanderChanges ||
        model.disagreement,
    ),
  ),
);
