import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { Printed } from './child-process.ts';
import { backupsIn, changedAt, copiesIn } from './copies.ts';
import { hasErasures } from './erasures.ts';
import type { Round } from './upkeep.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const LOOK_MS = 2000;
const RETRY_MS = 60_000;

interface Duties {
  /** Runs a round of upkeep, once nothing else is using the database's file. */
  run(round: Round): Promise<Printed>;
  /** A backup has found damage. */
  repair(): void;
}

/** Says when the copies need a round of upkeep: at once after a deletion or a strike, hourly while rooms change, and daily. */
export class BackupSchedule {
  /** When the latest backup was made. */
  backupAt: number | null;
  /** Why the last round failed, if it did. */
  trouble: string | null = null;
  readonly #settings: Settings;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #duties: Duties;
  readonly #timer = setInterval(() => this.#look(), LOOK_MS).unref();
  /** A server that was killed may have left changes, and other nodes make them unseen. */
  #hasChanged = true;
  #isOverdue = false;
  #tidiedAt = 0;
  #retryAt = 0;
  #running: Promise<void> | null = null;
  #isStopping = false;

  constructor(settings: Settings, store: Store, log: Logger, duties: Duties) {
    this.#settings = settings;
    this.#store = store;
    this.#log = log;
    this.#duties = duties;
    const [latest] = backupsIn(settings.data, store.now());
    this.backupAt = latest ? changedAt(latest) : null;
  }

  changed(isErasure = false): void {
    this.#hasChanged = true;
    if (isErasure) this.#look();
  }

  /** The backups no longer lead to the rooms as they are. */
  replaced(): void {
    this.#hasChanged = true;
    this.#isOverdue = true;
    this.#retryAt = Math.min(this.#retryAt, performance.now() + LOOK_MS);
  }

  /** Gives the last round, if one is needed. That is for the caller to run. */
  async stop(): Promise<Round | null> {
    this.#isStopping = true;
    clearInterval(this.#timer);
    await this.#running;
    return this.#plan(this.#hasChanged && !this.#settings.redis).catch(() => null);
  }

  #look(): void {
    if (this.#running || this.#isStopping || performance.now() < this.#retryAt) return;
    const age = Math.abs(this.#store.now() - (this.backupAt ?? 0));
    const isDue = this.#isOverdue || age >= (this.#hasChanged || this.#settings.redis ? HOUR_MS : DAY_MS);
    this.#running = this.#round(isDue).finally(() => {
      this.#running = null;
    });
  }

  async #plan(wantsBackup: boolean): Promise<Round | null> {
    const { data, dailyBackups } = this.#settings;
    const [now, trusted] = [this.#store.now(), this.#store.trusted()];
    const hasRooms = async (): Promise<boolean> => this.backupAt !== null || (await this.#store.rooms(1)).length > 0;
    const days = wantsBackup && dailyBackups > 0 && (await hasRooms()) ? dailyBackups : 0;
    const isUntidy = Math.abs(now - this.#tidiedAt) >= DAY_MS && copiesIn(data).length > 0;
    return days > 0 || isUntidy || hasErasures(data) ? { now, trusted, days } : null;
  }

  async #round(wantsBackup: boolean): Promise<void> {
    try {
      const round = await this.#plan(wantsBackup);
      if (!round) return;
      if (round.days > 0) [this.#hasChanged, this.#isOverdue] = [false, false];
      const { said, trouble } = await this.#duties.run(round);
      if (trouble) throw new Error(trouble);
      [this.#tidiedAt, this.trouble] = [round.now, null];
      if (round.days > 0) this.#backedUp(round.now, said.trim());
    } catch (error) {
      const cause = (error as Error).message;
      if (cause !== this.trouble && !this.#isStopping)
        this.#log.error({ cause }, 'the backups could not be brought up to date');
      [this.trouble, this.#hasChanged, this.#retryAt] = [cause, true, performance.now() + RETRY_MS];
    }
  }

  #backedUp(at: number, damage: string): void {
    if (damage) this.#log.error({ cause: damage }, 'a backup found damage');
    if (damage && !this.#settings.redis) {
      [this.#hasChanged, this.#retryAt] = [true, performance.now() + RETRY_MS];
      this.#duties.repair();
    } else {
      this.backupAt = at;
      this.#log.info('made a backup');
    }
  }
}
