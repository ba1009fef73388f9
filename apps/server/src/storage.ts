import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RestorePlan, StorageStatus } from '@flipnight/protocol/operator';
import type { Logger } from 'pino';
import { runCommand } from './backup/child-process.ts';
import { copiesIn, deleteCopy } from './backup/copies.ts';
import { notingErasures } from './backup/erasures.ts';
import { planRestore, replaceRooms } from './backup/replace.ts';
import { BackupSchedule } from './backup/schedule.ts';
import { upkeep } from './backup/upkeep.ts';
import { LATELY_MS } from './damage/findings.ts';
import { noticingDamage } from './damage/noticing.ts';
import { repairFile } from './damage/repair-file.ts';
import type { Settings } from './settings.ts';
import { MACHINE } from './store/clock.ts';
import { openSqlite, type SqliteStore } from './store/sqlite.ts';
import { databaseIn } from './store/sqlite-database.ts';
import type { Store } from './store/store.ts';

/** Of the five seconds that a stop may take, the last backup has this many milliseconds. */
const LAST_BACKUP_MS = 3000;
/** Checking a file's pages cannot be cut short, and for a larger one may outlast them. */
const LAST_BACKUP_BYTES = 100e6;
/** A repair reads the whole file, so one that fails or finds nothing is not tried again at once. */
const REPAIR_AGAIN_MS = 10_000;

/** Those who hold rooms in memory. */
export interface Readers {
  /** The file is about to be replaced, so every room must be read again. */
  forgetRooms(reason: Error): void;
  /** After a restore, some rooms are gone, and some people are no longer in theirs. */
  restored(): Promise<void>;
}

function repairAndTell(data: string, log: Logger): boolean {
  const done = repairFile(data, MACHINE.wall());
  if (!done) return false;
  const { wentBack, lost, mayLackRooms, backupAt } = done;
  const backup = backupAt && new Date(backupAt).toISOString();
  log.error({ wentBack, lost, mayLackRooms, backup }, 'the database was damaged, and has been mended');
  return true;
}

/** A server's store, with all that keeps it safe: backups, repairs and restores. */
export class Storage {
  readonly store: Store;
  readers: Readers = { forgetRooms() {}, async restored() {} };
  readonly #settings: Settings;
  readonly #program: readonly string[];
  readonly #log: Logger;
  readonly #sqlite: SqliteStore | undefined;
  readonly #schedule: BackupSchedule;
  readonly #stopping = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #repairAt = 0;

  /** `program` is what Node is given to run the command line. What it throws is a line for the operator. */
  static async open(settings: Settings, program: readonly string[], log: Logger): Promise<Storage> {
    const { data, redis } = settings;
    if (redis)
      return new Storage(settings, program, log, await (await import('./store/redis.ts')).openRedis(redis, settings));
    try {
      const sqlite = openSqlite(data, MACHINE, () => repairAndTell(data, log));
      return new Storage(settings, program, log, sqlite, sqlite);
    } catch (error) {
      throw new Error(`Cannot use the data directory ${data}: ${(error as Error).message.split('\n')[0]}.`);
    }
  }

  private constructor(settings: Settings, program: readonly string[], log: Logger, store: Store, sqlite?: SqliteStore) {
    this.#settings = settings;
    this.#program = program;
    this.#log = log;
    this.#sqlite = sqlite;
    this.store = notingErasures(sqlite ? noticingDamage(sqlite, () => this.#repairSoon()) : store, settings.data, {
      hasCopies: () => settings.dailyBackups > 0 || copiesIn(settings.data).length > 0,
      appended: (isErasure) => this.#schedule.changed(isErasure),
    });
    this.#schedule = new BackupSchedule(settings, this.store, log, {
      run: (round) => this.#command('upkeep', JSON.stringify(round)),
      repair: () => this.#repairSoon(),
    });
  }

  status(): StorageStatus {
    const { data, dailyBackups } = this.#settings;
    const { repair } = this.#sqlite?.notes() ?? {};
    const { backupAt, trouble } = this.#schedule;
    return {
      folder: this.#sqlite ? resolve(data) : null,
      backups: dailyBackups > 0 ? { days: dailyBackups, at: backupAt, trouble } : null,
      repair: repair && this.store.now() - repair.at < LATELY_MS ? repair : null,
      canUndo: this.#setAside() !== null,
    };
  }

  /** Resolves to any trouble that it found. */
  async backUp(file: string): Promise<string | null> {
    return (await this.#command('backup', file)).trouble;
  }

  /** Null if the file has no room that would come back. It throws why else the file will not do. */
  async planRestore(file: string): Promise<RestorePlan | null> {
    if (!this.#sqlite) throw new Error('Redis is restored by the restore command, into an empty database.');
    const plan = await planRestore(this.store, file);
    return plan.come + plan.goBack > 0 ? plan : null;
  }

  /** Of a file whose plan has been made. */
  restore(file: string): Promise<void> {
    return this.#inTurn(() => this.#restoreNow(file, false));
  }

  /** False if there is nothing to undo. */
  undoRestore(): Promise<boolean> {
    return this.#inTurn(async () => {
      const file = this.#setAside();
      if (!file) return false;
      await planRestore(this.store, file);
      await this.#restoreNow(file, true);
      deleteCopy(file);
      return true;
    });
  }

  /** Makes the last backup, if that is quick enough. */
  async close(): Promise<void> {
    const { data } = this.#settings;
    const stopped = this.#schedule.stop();
    this.#stopping.abort();
    const [round] = await Promise.all([stopped, this.#queue]);
    await this.store.close();
    if (!round || (this.#sqlite && statSync(databaseIn(data)).size > LAST_BACKUP_BYTES)) return;
    // Nobody is playing, so it needs no process of its own. The end of this one cuts it short.
    const last = upkeep(this.#settings, round).catch((error) =>
      this.#log.error({ cause: String(error) }, 'the last backup failed'),
    );
    await Promise.race([last, sleep(LAST_BACKUP_MS)]);
  }

  #setAside(): string | null {
    const { restore } = this.#sqlite?.notes() ?? {};
    const file = restore && this.store.now() - restore.at < LATELY_MS && join(this.#settings.data, restore.setAside);
    return file && existsSync(file) ? file : null;
  }

  /** One at a time, so that no file is replaced while another process of ours has it open. */
  #inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    // Between two turns of the event loop, no room is half way through reading its log.
    const done = this.#queue.then(() => new Promise(setImmediate)).then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #command(...args: string[]): ReturnType<typeof runCommand> {
    return this.#inTurn(() => runCommand(this.#program, this.#settings, args, this.#stopping.signal));
  }

  #replaceFile(reason: string, work: () => void): void {
    this.readers.forgetRooms(new Error(reason));
    this.#sqlite?.reopen(work);
    this.#schedule.replaced();
  }

  #restoreNow(file: string, isUndo: boolean): Promise<void> {
    this.#replaceFile('A backup is being restored', () => replaceRooms(this.#settings.data, file, this.store, isUndo));
    return this.readers.restored();
  }

  #repairSoon(): void {
    if (performance.now() < this.#repairAt) return;
    this.#repairAt = Number.POSITIVE_INFINITY;
    let isRepaired = false;
    this.#inTurn(() => {
      if (this.#stopping.signal.aborted) return;
      this.#replaceFile('The database is damaged', () => {
        isRepaired = repairAndTell(this.#settings.data, this.#log);
      });
    })
      .catch((error) => this.#log.error({ cause: String(error) }, 'the database is damaged, and could not be mended'))
      .finally(() => {
        this.#repairAt = isRepaired ? 0 : performance.now() + REPAIR_AGAIN_MS;
      });
  }
}
