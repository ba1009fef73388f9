import { dayIn } from '@flipnight/protocol/run/days';

export const SHORT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' };

/** A day such as 2026-12-31 in words, whatever the reader's time zone. */
export const dayInWords = (
  day: string,
  tag: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', ...SHORT },
): string => new Date(day).toLocaleDateString(tag, { ...parts, timeZone: 'UTC' });

/** Somebody who comes back to a run within this long is taken straight to it, though the day has changed. */
export const RECENT_MS = 3_600_000;

/** Every zone's midnight falls on a quarter of an hour. */
const QUARTER_MS = 900_000;

export function nextMidnightIn(timeZone: string): Date {
  const now = Math.floor(Date.now() / QUARTER_MS) * QUARTER_MS;
  let at = now;
  while (dayIn(timeZone, at) === dayIn(timeZone, now)) at += QUARTER_MS;
  return new Date(at);
}
