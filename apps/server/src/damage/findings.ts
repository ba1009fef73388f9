import { CODE_LENGTH } from '@flipnight/protocol/access/addresses';
import { roomOfResults } from '@flipnight/room/history/results';
import { isCounted } from '../store/ids.ts';
import type { StoredRoom } from '../store/store.ts';
import { type Inspection, inspect } from './inspect.ts';

/** How long a repair is news: the damaged file is kept, `check` tells of it, and so does the operator's page. */
export const LATELY_MS = 7 * 86_400_000;

/** What was found on reading every room of a store or a backup. */
export class Findings {
  /** The rooms that open. */
  rooms = 0;
  /** Whether a repair has lately had no backup for something, which an older file may hold. */
  hasLoss = false;
  /** What a newer version wrote is left out of a backup, but needs no repair. */
  needsRepair: boolean;
  readonly #isFileDamaged: boolean;
  readonly #faults = new Map<string, string[]>();
  readonly #news = new Map<string, string>();
  readonly #names = new Map<string, string>();

  constructor(isFileDamaged: boolean) {
    this.#isFileDamaged = isFileDamaged;
    this.needsRepair = isFileDamaged;
  }

  inspect(stored: StoredRoom): Inspection {
    const inspection = inspect(stored);
    const { room, lostAt = 0, isNewer } = inspection;
    const faults = isNewer ? ['a newer version of Flipnight wrote it'] : inspection.faults;
    const id = roomOfResults(stored.id) ?? stored.id;
    this.needsRepair ||= inspection.faults.length > 0;
    if (room && !room.isDeleted && isCounted(room.id)) this.rooms++;
    if (faults.length > 0) this.#faults.set(id, [...(this.#faults.get(id) ?? []), ...faults]);
    const { at = 0, backupAt } = room?.mended ?? {};
    if (Date.now() - lostAt < LATELY_MS) {
      this.hasLoss = true;
      this.#news.set(id, 'lost something to damage in the last week, which an older backup may hold');
    } else if (backupAt && Date.now() - at < LATELY_MS)
      this.#news.set(id, `was put back from a backup of ${new Date(backupAt).toISOString()}`);
    const code = room?.links?.code ?? stored.links.find(({ link }) => link.length === CODE_LENGTH)?.link;
    if (code) this.#names.set(id, room?.keeping?.text ? `${code}, “${room.keeping.text}”` : code);
    return inspection;
  }

  get isDamaged(): boolean {
    return this.#isFileDamaged || this.#faults.size > 0;
  }

  /** What is damaged now. Codes let people in, so they stay out of the server's log. */
  damage(withCodes = true): string[] {
    return [
      ...(this.#isFileDamaged ? ['The file is damaged. All that can be read of it was read.'] : []),
      ...[...this.#faults].map(([id, faults]) => `${this.#named(id, withCodes)} is damaged: ${faults.join('; ')}.`),
    ];
  }

  /** What the last week's repairs and restores did. */
  news(): string[] {
    return [...this.#news].map(([id, news]) => `${this.#named(id, true)} ${news}.`);
  }

  #named(id: string, withCode: boolean): string {
    return `Room ${id}${withCode && this.#names.has(id) ? ` (${this.#names.get(id)})` : ''}`;
  }
}
