import { best } from '@flipnight/rules/lists';
import { GAME_IDS } from '../game-list.ts';
import type { Counted, TableRow } from '../night/results.ts';
import { championsOf, NO_TOTALS, tableOf } from '../night/results.ts';
import type { NightState, ResultLine } from '../night/state.ts';
import type { PersonId } from '../people/state.ts';
import type { Keeping } from './state.ts';

export interface LeagueRow extends TableRow {
  readonly nightsWon: number;
}

/** Counted from 1. */
export const seasonOf = ({ seasons }: Keeping, { first }: Counted): number =>
  1 + seasons.filter((began) => began < first).length;

export const forLeague = (results: readonly Counted[]): Counted[] =>
  results.filter(({ countsFor }) => countsFor === 'league');

export const isOver = (
  { night, champions }: Pick<NightState, 'night' | 'champions'>,
  games: readonly Counted[],
): boolean => champions !== null || games[0]?.night !== night;

export function nightsIn(results: readonly Counted[]): Counted[][] {
  const nights = new Map<number, Counted[]>();
  for (const result of results) nights.set(result.night, [...(nights.get(result.night) ?? []), result]);
  return [...nights.values()];
}

/** The table of the games that are `inSeason`. A night is awarded whole, once it is over, in the season of its last game. */
export function leagueOf(
  results: readonly Counted[],
  room: Pick<NightState, 'night' | 'champions'>,
  inSeason: (result: Counted) => boolean = () => true,
): LeagueRow[] {
  const titles = nightsIn(results)
    .filter((games) => isOver(room, games) && forLeague(games).length > 0 && games.slice(-1).every(inSeason))
    .flatMap((games) => championsOf(tableOf(games)).map(({ player }) => player));
  const rows = tableOf(forLeague(results).filter(inSeason));
  const idle = titles.filter(
    ({ id }, index) =>
      titles.findIndex((other) => other.id === id) === index && rows.every(({ player }) => player.id !== id),
  );
  return [...rows, ...idle.map((player) => ({ ...NO_TOTALS, player, streak: 0, bestStreak: 0 }))].map((row) => ({
    ...row,
    nightsWon: titles.filter(({ id }) => id === row.player.id).length,
  }));
}

/** In the games that both played, how often each finished ahead of the other. */
export function headToHead(
  results: readonly Counted[],
  one: PersonId,
  other: PersonId,
): [ahead: number, behind: number] {
  const margins = results.map(({ lines }) => {
    const [mine, theirs] = [one, other].map((id) => lines.find((line) => line.id === id));
    return mine && theirs ? theirs.place - mine.place : 0;
  });
  return [margins.filter((margin) => margin > 0).length, margins.filter((margin) => margin < 0).length];
}

export interface RoomRecord {
  readonly kind: 'score' | 'margin';
  readonly result: Counted;
  readonly line: ResultLine;
  readonly figure: number;
}

/** For each game, the highest score and the widest win. The first to set a record keeps it. */
export function recordsOf(results: readonly Counted[]): RoomRecord[] {
  const all = results.flatMap((result): RoomRecord[] => {
    const [line, second] = result.lines.toSorted((a, b) => b.score - a.score);
    if (!line || !second) return [];
    return [
      { kind: 'score', result, line, figure: line.score },
      { kind: 'margin', result, line, figure: line.score - second.score },
    ];
  });
  return GAME_IDS.flatMap((game) =>
    (['score', 'margin'] as const).flatMap((kind) => {
      const rivals = all.filter((record) => record.kind === kind && record.result.game === game && record.figure > 0);
      return rivals.length > 0 ? [best(rivals, ({ figure }) => figure)] : [];
    }),
  );
}
