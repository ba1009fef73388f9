import type { Database, Statement } from './sqlite-driver.ts';

export interface Statements {
  /** Gives the values of all rows, one after another. */
  query<Value extends number | Buffer>(sql: string): (...values: unknown[]) => Value[];
  /** The same, for columns that are selected `asBytes`. */
  texts(sql: string): (...values: unknown[]) => string[];
  /** The same, row by row. */
  rows(sql: string): (...values: unknown[]) => string[][];
  /** Gives the number of rows changed. */
  change(sql: string): (...values: unknown[]) => number;
  transaction<Value>(work: () => Value): Value;
}

/** The driver ends the whole process on meeting text that is not UTF-8, as damaged text can be. So text is read as bytes. */
export const asBytes = (column: string): string => `CAST(${column} AS BLOB)`;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

/** A page that SQLite cannot read, or a row that does not match its checksum. */
export const isDamage = (error: unknown): boolean =>
  /^(damaged|SQLITE_(CORRUPT|NOTADB|IOERR_(READ|SHORT_READ|CORRUPTFS)))/.test(codeOf(error));

/** For a file that may be damaged anywhere, even in the names of its tables. A busy file or a full disk still throws. */
export function unlessBroken<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error) || /^SQLITE_(ERROR|TOOBIG|MISMATCH)/.test(codeOf(error))) return undefined;
    throw error;
  }
}

export function statementsOf(db: Database): Statements {
  function prepared<Result>(
    sql: string,
    run: (statement: Statement, values: unknown[]) => Result,
  ): (...values: unknown[]) => Result {
    let statement: Statement | undefined;
    return (...values) => {
      try {
        statement ??= db.prepare(sql);
        return run(statement, values);
      } catch (error) {
        // The driver leaves a statement that has failed unfit to run again.
        statement = undefined;
        throw error;
      }
    };
  }

  const all = <Value>(statement: Statement, values: unknown[]): Value[][] => statement.raw().all(values) as Value[][];

  return {
    query: (sql) => prepared(sql, (statement, values) => all<never>(statement, values).flat()),
    texts: (sql) => prepared(sql, (statement, values) => all(statement, values).flat().map(String)),
    rows: (sql) => prepared(sql, (statement, values) => all(statement, values).map((row) => row.map(String))),
    change: (sql) => prepared(sql, (statement, values) => statement.run(values).changes),
    transaction(work) {
      try {
        db.exec('BEGIN IMMEDIATE');
        const value = work();
        db.exec('COMMIT');
        return value;
      } catch (error) {
        if (db.inTransaction) db.exec('ROLLBACK');
        throw error;
      }
    },
  };
}
