import fc from 'fast-check';
import { freshModel, note } from './model.ts';
import { OWNER, STEPS } from './steps.ts';
import { TestRoom } from './test-room.ts';

/** Plays random evenings against the model. Gives the shortest that disagrees, if any does. */
export async function runEvenings(
  evenings: number,
  seed: number,
): Promise<{ evenings: number; disagreement: string | null }> {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.commands(STEPS, { maxCommands: 45, size: 'max' }),
    async (dice, steps) => {
      const model = freshModel();
      const real = new TestRoom(dice, (event, before) => note(model, event, before));
      await real.open(OWNER);
      await real.clients.get(OWNER)?.send({ type: 'options', options: { keep: true } });
      await fc.asyncModelRun(() => ({ model, real }), steps);
    },
  );
  const outcome = await fc.check(property, { seed, numRuns: evenings });
  return {
    evenings: outcome.numRuns,
    disagreement: outcome.failed ? `${fc.defaultReportMessage(outcome)}\n${outcome.errorInstance}` : null,
  };
}
