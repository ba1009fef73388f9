import { item } from '@flipnight/rules/lists';
import type { Identities } from '../people/identity.ts';
import { identityOf, whoIs } from '../people/identity.ts';
import type { PersonId, Player } from '../people/state.ts';
import { playerOf } from '../people/state.ts';
import type { GameResult, ResultLine, Totals } from './state.ts';

// What a list of results comes to. The scoreboard, the champion, the league and the downloads are all folded here.

/** A result as it counts. */
export interface Counted extends GameResult {
  /** The number of its first telling, if it is a correction. */
  readonly first: number;
  /** One seat earns nothing. One person against bots earns for the night, and not for the league. */
  readonly countsFor: 'nothing' | 'night' | 'league';
}

/** Two entries of one person in one game count once, as the better. */
export const bestLines = (room: Pick<Identities, 'merges'>, lines: readonly ResultLine[]): ResultLine[] =>
  [...lines]
    .sort((a, b) => a.place - b.place)
    .filter(
      (line, index, all) => all.findIndex(({ id }) => identityOf(room, id) === identityOf(room, line.id)) === index,
    );

function countsForOf(lines: readonly ResultLine[]): Counted['countsFor'] {
  if (lines.length < 2) return 'nothing';
  return lines.filter(({ bot }) => !bot).length < 2 ? 'night' : 'league';
}

/** Each correction in the place of what it corrects, and each person under one id and their present name. */
export function counted(results: readonly GameResult[], room: Identities): Counted[] {
  const latest = new Map(results.flatMap(({ lines }) => lines.map((line) => [line.id, playerOf(line)] as const)));
  const firsts = new Map<number, number>();
  for (const { number, corrects = number } of results) firsts.set(number, firsts.get(corrects) ?? corrects);
  const corrected = new Set(results.map(({ corrects }) => corrects));
  return results
    .filter(({ number }) => !corrected.has(number))
    .map((result) => {
      const lines = (result.isPartial ? result.lines : bestLines(room, result.lines)).map((line) => ({
        ...line,
        ...whoIs(room, latest.get(identityOf(room, line.id)) ?? line),
      }));
      const countsFor = result.isPartial ? 'night' : countsForOf(lines);
      return {
        ...result,
        countsFor,
        first: firsts.get(result.number) ?? result.number,
        lines: countsFor === 'nothing' ? lines.map((line) => ({ ...line, points: 0 })) : lines,
      };
    });
}

export const NO_TOTALS: Totals = { points: 0, wins: 0, games: 0 };

export const totalsOfLine = ({ place, points, wins = Number(place === 1), games = 1 }: ResultLine): Totals => ({
  points,
  wins,
  games,
});

export const addTotals = (one: Totals, other: Totals, times = 1): Totals => ({
  points: one.points + times * other.points,
  wins: one.wins + times * other.wins,
  games: one.games + times * other.games,
});

/** For sorting: by points, and then by wins. */
export const byMerit = (a: Omit<Totals, 'games'>, b: Omit<Totals, 'games'>): number =>
  b.points - a.points || b.wins - a.wins;

export interface TableRow extends Totals {
  readonly player: Player;
  /** Wins in a row: up to now, and at best. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** One night's scoreboard, or any run of games'. */
export function tableOf(results: readonly Counted[]): TableRow[] {
  const rows = new Map<PersonId, TableRow>();
  for (const line of results.flatMap(({ lines, countsFor }) => (countsFor === 'nothing' ? [] : lines))) {
    const before = rows.get(line.id);
    const streak = line.place === 1 ? (before?.streak ?? 0) + 1 : 0;
    rows.set(line.id, {
      ...addTotals(before ?? NO_TOTALS, totalsOfLine(line)),
      player: playerOf(line),
      streak,
      bestStreak: Math.max(before?.bestStreak ?? 0, streak),
    });
  }
  return [...rows.values()].sort(byMerit);
}

/** Those who share the top of a table. */
export const championsOf = <Row extends Omit<Totals, 'games'>>(table: readonly Row[]): Row[] =>
  table.filter((row) => byMerit(row, item(table, 0)) === 0);
