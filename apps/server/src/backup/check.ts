import type { Room } from '@flipnight/protocol/room';
import { Findings } from '../damage/findings.ts';
import type { Source } from '../store/store.ts';
import { roomsOf, using } from './sources.ts';

/** Reads everything, and closes the source. */
export const check = (opened: Source, each?: (room: Room, keepUntil: number) => void): Promise<Findings> =>
  using(opened, async (source) => {
    const findings = new Findings(source.isDamaged);
    for await (const stored of roomsOf(source)) {
      const { room } = findings.inspect(stored);
      if (room && !room.isDeleted) each?.(room, stored.keepUntil);
    }
    return findings;
  });
