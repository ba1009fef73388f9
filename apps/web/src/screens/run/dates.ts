export const SHORT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' };

/** A day such as 2026-12-31 in words, whatever the reader's time zone. */
export const dayInWords = (
  day: string,
  tag: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', ...SHORT },
): string => new Date(day).toLocaleDateString(tag, { ...parts, timeZone: 'UTC' });

/** Somebody who comes back to a run within this long is taken straight to it, though the day has changed. */
export const RECENT_MS = 3_600_000;
