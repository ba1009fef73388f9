import { item, median, range } from '@flipnight/rules/lists';
import { progress, round } from '../report.ts';
import type { Figures } from './load.ts';

/** Each run's figures, by their path in the results and their entrant, from which a ratio gets its spread. */
export const everyRun: Record<string, Record<string, Figures[]>> = {};

const eachOf = (figures: Figures, make: (key: string) => number): Figures =>
  Object.fromEntries(Object.keys(figures).map((key) => [key, round(make(key), 1)]));

/** Runs something several times, and gives each entrant's medians. */
export async function repeat<Name extends string>(
  title: string,
  runs: number,
  run: () => Promise<Record<Name, Figures>>,
): Promise<Record<Name, Figures>> {
  const all: Record<string, Figures[]> = {};
  everyRun[title] = all;
  for (const turn of range(runs))
    for (const [name, figures] of Object.entries<Figures>(await run())) {
      all[name] = [...(all[name] ?? []), figures];
      const rounded = eachOf(figures, (key) => figures[key] ?? Number.NaN);
      progress(`${title}, run ${turn + 1} of ${runs}: ${name} ${JSON.stringify(rounded)}`);
    }
  const medians = (each: Figures[]): Figures =>
    eachOf(item(each, 0), (key) => median(each.map((figures) => figures[key] ?? Number.NaN)));
  return Object.fromEntries(Object.entries(all).map(([name, each]) => [name, medians(each)])) as Record<Name, Figures>;
}
