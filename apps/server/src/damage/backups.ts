import type { Room } from '@flipnight/protocol/room';
import { roomOfResults } from '@flipnight/room/history/results';
import { madeAt } from '../backup/copies.ts';
import type { Erasures } from '../backup/erasures.ts';
import { withoutStruck } from '../backup/struck.ts';
import { openUnlessNewer, type RoomFile } from '../store/sqlite-reader.ts';
import { inspect } from './inspect.ts';
import type { BackedUp } from './repair.ts';

interface OpenBackup {
  readonly rooms: RoomFile;
  readonly at: number;
}

/** The backups that a repair draws on. It gives nothing that has been deleted or struck. */
export class Backups {
  readonly #files: readonly string[];
  readonly #erasures: Erasures;
  readonly #open = new Map<string, RoomFile>();

  /** The newest first. Each is opened only if those before it will not do. */
  constructor(files: readonly string[], erasures: Erasures) {
    this.#files = files;
    this.#erasures = erasures;
  }

  *#each(): Generator<OpenBackup> {
    for (const file of this.#files) {
      const rooms = this.#open.get(file) ?? openUnlessNewer(file);
      if (!rooms) continue;
      this.#open.set(file, rooms);
      if (rooms.opens) yield { rooms, at: madeAt(file, rooms) };
    }
  }

  /** The rooms that there were at the last backup. A damaged one may not show them all, so the one before adds its own. */
  newest(): { readonly ids: readonly string[]; readonly at: number } | undefined {
    let found: { ids: string[]; at: number } | undefined;
    for (const { rooms, at } of this.#each()) {
      found = { at, ...found, ids: [...(found?.ids ?? []), ...rooms.ids()] };
      if (!rooms.isDamaged) break;
    }
    return found;
  }

  /** The newest copy that is whole, or else the newest that opens. `latest` is what can still be read of its room. */
  find(id: string, latest: Room | undefined): BackedUp | undefined {
    const erasure = this.#erasures.get(roomOfResults(id) ?? id);
    if (erasure === 'deleted' || latest?.isDeleted) return undefined;
    let best: BackedUp | undefined;
    for (const { rooms, at } of this.#each()) {
      const stored = rooms.read(id);
      const { room, faults, isNewer } = inspect(stored);
      if (room && !best) best = { stored, at };
      if (faults.length > 0 || isNewer) continue;
      best = { stored, at };
      break;
    }
    const strikes = erasure ?? latest;
    return best && strikes ? { ...best, stored: withoutStruck(best.stored, strikes) } : best;
  }

  close(): void {
    for (const rooms of this.#open.values()) rooms.close();
  }
}
