import type { TableRow } from '@flipnight/protocol/night/results';
import { counted, tableOf } from '@flipnight/protocol/night/results';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { keepUntil } from '../core/ledger.ts';
import type { Services } from '../core/services.ts';
import { CHECKPOINT_MS } from '../core/timings.ts';
import { fileResults, type Results, readResults } from './results.ts';

/** A room's results from all its nights. They are filed whether or not it is kept, so that keeping it later loses none. */
export class History {
  /** Null if the room is not kept, or they could not be read. */
  results: Results | null = null;
  /** Everybody who has ever played here, whether or not they still have a place. */
  league: ReadonlyMap<PersonId, TableRow> = new Map();
  readonly #services: Services;
  #filed = '';
  #filing = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Brings them up to date, or lets them go. What a crash leaves undone, the next visit does. */
  update(room: Room): Promise<void> {
    if (!room.links || (!room.keeping && room.past.length === 0)) return this.#filing;
    const { log, clock, retention, report } = this.#services;
    const { id, past, isDeleted, keeping, merges } = room;
    const state = `${past.at(-1)?.number} ${isDeleted} ${keeping !== null} ${merges.map(({ from }) => from)} ${Math.floor(clock() / CHECKPOINT_MS)}`;
    if (state === this.#filed) return this.#filing;
    this.#filed = state;
    this.#filing = this.#filing
      .then(async () => {
        await fileResults(log, room, keepUntil(room, clock(), retention));
        this.results = keeping && (await readResults(log, id));
        const table = tableOf(counted(this.results?.results ?? [], room));
        this.league = new Map(table.map((row) => [row.player.id, row]));
      })
      .catch((error) => {
        this.#filed = '';
        this.results = null;
        report('results could not be filed', id, error);
      });
    return this.#filing;
  }

  settled(): Promise<void> {
    return this.#filing;
  }
}
