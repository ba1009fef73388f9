import { createRequire } from 'node:module';

/** The little of SQLite that the store uses. */
export interface Database {
  readonly open: boolean;
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

export interface Statement {
  raw(): { all(values?: unknown[]): unknown[] };
  run(values: unknown[]): { readonly changes: number };
}

/** Node's own, as of 22.16. */
interface BuiltIn {
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): {
    setReturnArrays(on: boolean): void;
    all(...values: unknown[]): unknown[][];
    run(...values: unknown[]): { readonly changes: number };
  };
  close(): void;
}

const load = createRequire(import.meta.url);

/** SQLite's numbers for damage, under the names that libsql gives them. */
const CODES: Record<number, string> = {
  1: 'SQLITE_ERROR',
  11: 'SQLITE_CORRUPT',
  18: 'SQLITE_TOOBIG',
  20: 'SQLITE_MISMATCH',
  26: 'SQLITE_NOTADB',
  266: 'SQLITE_IOERR_READ',
  522: 'SQLITE_IOERR_SHORT_READ',
  8458: 'SQLITE_IOERR_CORRUPTFS',
};

function named<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { errcode = 0, code } = error as { errcode?: number; code?: string };
    throw Object.assign(error as Error, { code: CODES[errcode] ?? CODES[errcode & 0xff] ?? code });
  }
}

const asBuffer = (value: unknown): unknown =>
  value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value;

function builtIn(file: string): Database {
  const db: BuiltIn = new (load('node:sqlite').DatabaseSync)(file);
  return {
    get open() {
      return db.isOpen;
    },
    get inTransaction() {
      return db.isTransaction;
    },
    exec: (sql) => named(() => db.exec(sql)),
    close: () => db.close(),
    prepare(sql) {
      const statement = named(() => db.prepare(sql));
      statement.setReturnArrays(true);
      return {
        raw: () => ({ all: (values = []) => named(() => statement.all(...values)).map((row) => row.map(asBuffer)) }),
        run: (values) => named(() => statement.run(...values)),
      };
    },
  };
}

/**
 * Node 20 has no SQLite of its own, so an installed Flipnight uses libsql. That does not start on a clean Windows, and has
 * no build for Windows on Arm, so a download with a later Node uses Node's. Both write the same files.
 */
export const openDatabase = (file: string): Database =>
  process.env.FLIPNIGHT_SQLITE === 'node' ? builtIn(file) : new (load('libsql'))(file);
