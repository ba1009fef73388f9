// Days are written as 2026-12-31, so that they sort as text.

export const DAY_MS = 86_400_000;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

const two = (figure: number): string => String(figure).padStart(2, '0');

/** By this device's own calendar. */
export const localDay = (date = new Date()): string =>
  `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

/** Each takes far longer to make than to use. */
const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayIn(timeZone: string, at: number): string {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  calendars.set(timeZone, calendar);
  const { year, month, day } = Object.fromEntries(calendar.formatToParts(at).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** Days in a row that were played. One that has yet to be played today has not been broken. */
export function streakOn(today: string, wasPlayed: (day: string) => boolean): number {
  const last = wasPlayed(today) ? today : addDays(today, -1);
  let days = 0;
  while (wasPlayed(addDays(last, -days))) days++;
  return days;
}
