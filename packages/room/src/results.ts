import type { GameResult } from '@flipnight/protocol/league';
import type { Room } from '@flipnight/protocol/room';
import { scrubPast } from '@flipnight/protocol/strikes';
import type { Log } from './log.ts';
import { makeRecord, parseRecord } from './records.ts';

const PAGE = 100;
const SUFFIX = '-results';

/** A kept room's finished games, apart from its log, so that they outlive its replays and weigh nothing on loading. */
export interface Results {
  /** Stores those of the room's latest games that are not stored yet, and keeps them all until then. */
  file(room: Room, keepUntil: number): Promise<void>;
  read(room: Room, after: number): Promise<GameResult[]>;
}

export const isResultsLog = (id: string): boolean => id.endsWith(SUFFIX);

/** They lie in a log of their own, so that every store, its backups and its expiry serve them as they do a room. */
export function resultsIn(log: Log): Results {
  return {
    async file({ id, past }, keepUntil) {
      // Where another node files first, the append fails, and there is that much less to do.
      for (let tries = 0; tries < 3; tries++) {
        const stored = await log.snapshot(id + SUFFIX);
        const { count = 0, last = 0 } = stored ? (parseRecord(stored) as { count: number; last: number }) : {};
        const fresh = past.flatMap(({ winner: _, lines, night = 0, ...game }) =>
          lines && game.number > last ? [{ ...game, night, lines }] : [],
        );
        const snapshot = makeRecord({ count: count + fresh.length, last: fresh.at(-1)?.number ?? last });
        if (await log.append(id + SUFFIX, count, fresh.map(makeRecord), { snapshot, links: [], keepUntil })) return;
      }
    },
    async read(room, after) {
      const results = (await log.read(room.id + SUFFIX, after, PAGE)).map(
        (record) => parseRecord(record) as unknown as GameResult,
      );
      return results.map((result) => scrubPast({ seq: result.number, result }, room).result);
    },
  };
}
