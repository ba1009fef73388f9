import { crc32 } from 'node:zlib';
import { Unreadable } from '@flipnight/room/core/unreadable';
import { asBytes, type Statements } from './sqlite-statements.ts';
import { CHECKED } from './sqlite-tables.ts';

export type CheckedTable = keyof typeof CHECKED;

/** Of a row's checked columns, in the order of `CHECKED`. */
export const checksumOf = (...values: readonly (string | number)[]): number => crc32(values.join(' '));

/** One flipped bit makes a text a blob of the same bytes, which no look-up finds. */
const unlessBlob = (column: string): string => asBytes(`iif(typeof(${column}) = 'blob', '', ${column})`);

/** Each row is a table's checked columns, then any others, and last its checksum. */
export const selectChecked = (table: CheckedTable, others: readonly string[] = []): string =>
  `SELECT ${[...CHECKED[table].map(unlessBlob), ...[...others, 'checksum'].map(asBytes)]} FROM ${table}`;

export const matchesChecksum = (table: CheckedTable, row: readonly string[]): boolean =>
  String(checksumOf(...row.slice(0, CHECKED[table].length))) === row.at(-1);

/** A query that throws if any row that it finds is damaged. */
export function checkedRows(
  { rows }: Statements,
  table: CheckedTable,
  where: string,
  others: readonly string[] = [],
): (...values: unknown[]) => string[][] {
  const select = rows(`${selectChecked(table, others)} ${where}`);
  return (...values) => {
    const found = select(...values);
    if (found.every((row) => matchesChecksum(table, row))) return found;
    throw new Unreadable('damaged', `A row of ${table} does not match its checksum`);
  };
}
