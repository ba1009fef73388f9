import { isRunId } from '@flipnight/protocol/challenge/state';
import { loadRoom } from '@flipnight/room/core/records';
import { fileRun, runFiler, whyWithdrawn } from '@flipnight/room/hosting/challenge-runs';
import { Rooms } from '@flipnight/room/hosting/rooms';
import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { Compactor } from './compactor.ts';
import { expiry } from './expiry.ts';
import { nodePlatform } from './platform.ts';

/** A node's rooms, whose logs are compacted and expired, and whose runs are filed, as it beats. */
export function openRooms(store: Store, settings: Settings, log: Logger): { rooms: Rooms; compactor: Compactor } {
  const retention = { roomMs: settings.roomHours * 3_600_000, replayMs: settings.replayDays * 86_400_000 };
  const compactor = new Compactor(store, retention.replayMs, log, {
    isServed: async (room) => !(await whyWithdrawn(rooms, room)),
    revisit: async (id) => isRunId(id) && fileRun(rooms, await loadRoom(store, id)),
  });
  const expire = expiry(store, log);
  const rooms: Rooms = new Rooms(nodePlatform(store, retention, log), {
    most: settings.maxRooms,
    onBeat(inMemory) {
      for (const live of inMemory) {
        compactor.tend(live);
        file(live);
      }
      void expire();
    },
  });
  const file = runFiler(rooms);
  return { rooms, compactor };
}
