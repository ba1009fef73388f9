import { createHash, randomInt } from 'node:crypto';
import { systemTimers } from '@flipnight/protocol/timers';
import type { Retention } from '@flipnight/room/core/services';
import type { Logger, Platform, RoomStore } from '@flipnight/room/hosting/platform';
import type { Random } from '@flipnight/rules/random';

export const dice: Random = (below) => randomInt(below);

/** What Node gives the host of rooms. */
export const nodePlatform = (store: RoomStore, retention: Retention, logger: Logger): Platform => ({
  store,
  retention,
  logger,
  dice,
  timers: systemTimers,
  soon: setImmediate,
  steady: () => performance.now(),
  digest: (text) => createHash('sha256').update(text).digest('base64url'),
});
