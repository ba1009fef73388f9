import { Unreadable } from '@flipnight/room/unreadable';
import type Database from 'libsql';
import { isDamage } from './sqlite-file.ts';

export interface Statements {
  /** Gives the values of all rows, one after another. */
  query<Value>(sql: string): (...values: unknown[]) => Value[];
  /** Gives the number of rows changed. */
  change(sql: string): (...values: unknown[]) => number;
  transaction<Value>(work: () => Value): Value;
}

/** Prepared statements, which throw `Unreadable` on meeting a damaged page. */
export function statementsOf(db: Database.Database): Statements {
  function prepared<Result>(
    sql: string,
    run: (statement: Database.Statement, values: unknown[]) => Result,
  ): (...values: unknown[]) => Result {
    let statement = db.prepare(sql);
    return (...values) => {
      try {
        return run(statement, values);
      } catch (error) {
        // The driver leaves a statement that has failed unfit to run again.
        statement = db.prepare(sql);
        throw isDamage(error) ? new Unreadable('damaged', 'A page of the database is damaged') : error;
      }
    };
  }
  return {
    query: <Value>(sql: string) =>
      prepared(sql, (statement, values) => (statement.raw().all(values) as Value[][]).flat()),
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
