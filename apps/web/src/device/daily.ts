import { localDay, streakOn } from '@flipnight/protocol/run/days';
import { useEffect, useState } from 'react';
import { remembered } from './remembered.ts';

/** How a day's run went. Null until it has finished. One from release 1.2 or before has no splits. */
export type Day = { readonly figure: number; readonly splits?: readonly number[] } | null;

export type Days = Readonly<Record<string, Day>>;

/** By each daily's address, and then by the day on which the run began. */
const { use, remember } = remembered({
  dailies: {} as Readonly<Record<string, Days>>,
});

export const useDailies = use;

const NO_DAYS: Days = {};

export const useDays = (path: string): Days => useDailies(({ dailies }) => dailies[path] ?? NO_DAYS);

/** A day's first result stands. */
export function noteDay(path: string, date: string, day: Day): void {
  const { dailies } = useDailies.getState();
  if (!dailies[path]?.[date]) remember({ dailies: { ...dailies, [path]: { ...dailies[path], [date]: day } } });
}

export const streakIn = (days: Days, today: string): number => streakOn(today, (day) => Boolean(days[day]));

/** Each day has one room in the page, so that a reload goes on with the same try. */
export const dailyRoom = (prefix: string, date: string): string => prefix + date.replaceAll('-', '');
export const isDailyRoom = (id: string): boolean => id.startsWith('da11000');

const LOOK_MS = 5000;

/** The device's own date. A phone that wakes has run no timers, so it looks again whenever somebody does. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDay());
  useEffect(() => {
    const look = (): void => setToday(localDay());
    const [timer, listening] = [setInterval(look, LOOK_MS), new AbortController()];
    for (const type of ['visibilitychange', 'pageshow', 'focus'])
      addEventListener(type, look, { signal: listening.signal, capture: true });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
  return today;
}
