import { Command } from 'commander';

export interface Flags {
  readonly json?: boolean;
  readonly quick?: boolean;
}

/** The flags that every measuring command takes. */
export const measuringCommand = (name: string, description: string): Command =>
  new Command(name).description(description).option('--json', 'print one JSON object').option('--quick', 'a short run');

export const round = (value: number, places = 2): number => Number(value.toFixed(places));

/** Progress goes to standard error, so that standard output holds the report alone. */
export const progress = (line: string): void => console.error(line);

export function percentile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function printTables(title: string, record: Record<string, unknown>): void {
  const entries = Object.entries(record);
  const plain = entries.filter(([, value]) => !isRecord(value));
  const isRow = (value: unknown): boolean => isRecord(value) && !Object.values(value).some(isRecord);
  const columns = new Set(entries.map(([, value]) => (isRow(value) ? Object.keys(value as object).join() : null)));
  const isTable = entries.length > 1 && columns.size === 1 && !columns.has(null);
  if (isTable || plain.length) {
    console.log(`\n${title}`);
    console.table(isTable ? record : Object.fromEntries(plain));
  }
  if (!isTable) for (const [name, value] of entries) if (isRecord(value)) printTables(`${title} ${name}`.trim(), value);
}

export function report(results: Record<string, unknown>, { json }: Flags): void {
  if (json) console.log(JSON.stringify(results));
  else printTables('', results);
}
