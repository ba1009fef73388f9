import { createHash, randomInt } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { systemTimers } from '@flipnight/protocol/timers';
import type { Retention } from '@flipnight/room/core/services';
import type { Logger, Platform, RoomStore } from '@flipnight/room/hosting/platform';
import type { Random } from '@flipnight/rules/random';

export const dice: Random = (below) => randomInt(below);

const BUSY_SAMPLE_MS = 250;

/** It counts waits for the disk too, since they hold up the one thread. */
function busyMeter(): () => number {
  let last = performance.eventLoopUtilization();
  let busy = 0;
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    // Smoothed, so that one slow piece of work does not pass for load.
    busy += (performance.eventLoopUtilization(now, last).utilization - busy) / 4;
    last = now;
  }, BUSY_SAMPLE_MS).unref();
  return () => busy;
}

/** What Node gives the host of rooms. */
export const nodePlatform = (store: RoomStore, retention: Retention, logger: Logger): Platform => ({
  store,
  retention,
  logger,
  dice,
  timers: systemTimers,
  soon: setImmediate,
  busy: busyMeter(),
  steady: () => performance.now(),
  digest: (text) => createHash('sha256').update(text).digest('base64url'),
});
