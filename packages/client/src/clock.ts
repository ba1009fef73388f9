import type { Link } from './link.ts';

const SAMPLES = 3;

export interface ServerClock {
  now(): number;
  roundTrip(): number;
  /** Takes a time that the room has just sent. */
  set(now: number): void;
  /** Sets it by the quickest of a few readings. False if the first goes unanswered: the link is dead. */
  read(timeoutMs: number): Promise<boolean>;
}

/** The room's time, as an offset from a steady local one. The device's date is never read, however wrong it is. */
export function serverClock(link: Link, localNow: () => number): ServerClock {
  let offset = 0;
  let roundTrip = 0;
  function set(now: number): void {
    offset = now + roundTrip / 2 - localNow();
  }
  return {
    now: () => localNow() + offset,
    roundTrip: () => roundTrip,
    set,
    async read(timeoutMs) {
      for (let sample = 0; sample < SAMPLES && link.isUp; sample++) {
        const sent = localNow();
        const reply = await link.ask('clock', null, timeoutMs);
        if (!reply) return sample > 0;
        const trip = localNow() - sent;
        if (!('now' in reply) || (sample > 0 && trip >= roundTrip)) continue;
        roundTrip = trip;
        set(reply.now);
      }
      return link.isUp;
    },
  };
}
