import { type Challenge, type Entry, WEEK } from '@flipnight/protocol/challenge/state';
import type { Inside, WeekLine } from '@flipnight/protocol/challenge/view';
import { pointsFor } from '@flipnight/protocol/night/scoreboard';
import type { PersonId } from '@flipnight/protocol/people/state';
import { addDays, DAY_MS } from '@flipnight/protocol/run/days';
import { range, sum } from '@flipnight/rules/lists';
import { runsOf } from '../run/opening.ts';

export interface Ranked {
  readonly entry: Entry & Required<Pick<Entry, 'splits' | 'replayKey'>>;
  readonly cost: number;
  readonly place: number;
}

/** A day's finished runs, the best first. Equal ones share a place, and the earlier is listed first. */
export function ranked({ game, entries }: Challenge, day: string): Ranked[] {
  const { costOf } = runsOf(game);
  const sorted = entries
    .filter((entry): entry is Ranked['entry'] => entry.day === day && entry.splits !== undefined)
    .map((entry) => ({ entry, cost: costOf(entry.splits), place: 0 }))
    .sort((a, b) => a.cost - b.cost);
  for (const [index, line] of sorted.entries())
    line.place = line.cost === sorted[index - 1]?.cost ? (sorted[index - 1]?.place ?? 1) : index + 1;
  return sorted;
}

/** The last seven days, scored as a night's games are, and the days in a row on which somebody has finished a run. */
export function weekOf(challenge: Challenge, today: string): NonNullable<Inside['week']> {
  const days = range(WEEK).map((index) => addDays(today, index + 1 - WEEK));
  const places = new Map<PersonId, number[]>();
  for (const [index, day] of days.entries())
    for (const { entry, place } of ranked(challenge, day)) {
      const theirs = places.get(entry.person) ?? days.map(() => 0);
      theirs[index] = place;
      places.set(entry.person, theirs);
    }
  const lines = [...places].map(
    ([person, theirs]): WeekLine => ({ person, places: theirs, points: sum(theirs.filter(Boolean).map(pointsFor)) }),
  );
  const [first, last] = challenge.streaks.find(([, until]) => until >= addDays(today, -1)) ?? [];
  return {
    days,
    lines: lines.sort((a, b) => b.points - a.points),
    streak: first && last ? 1 + (Date.parse(last) - Date.parse(first)) / DAY_MS : 0,
  };
}

/** Runs to race against: all of them, or else some from all through the field, the leader's among them. */
export function fieldOf(challenge: Challenge, day: string, most: number): Ranked['entry'][] {
  const all = ranked(challenge, day).map(({ entry }) => entry);
  const step = Math.max(1, (all.length - 1) / (most - 1));
  return range(most).flatMap((index) => all[Math.round(index * step)] ?? []);
}
