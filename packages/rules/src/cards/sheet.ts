import type { Seat } from '../game.ts';
import { best, item, range, sum } from '../lists.ts';
import { racingTotals } from './ending.ts';
import type { State } from './state.ts';

/** What a score sheet is drawn from. With real cards there are no teams. */
export type Sheet = Pick<State, 'rounds' | 'totals' | 'teams'>;

/** Each seat's total once so many rounds had been played. Before the first, that is its head start. */
export const totalsAfter = ({ rounds, totals }: Sheet, played: number): number[] =>
  totals.map((total, seat) => total - sum(rounds.slice(played).map((points) => item(points, seat))));

/** The same for those who race, teams or players: before the first round, and after each. */
export const raceOf = (sheet: Sheet): (readonly number[])[] =>
  range(sheet.rounds.length + 1).map((played) => racingTotals(sheet, totalsAfter(sheet, played)));

export interface BestRound {
  /** From 1. */
  readonly round: number;
  /** The winner's seat, or their team. */
  readonly side: number;
  readonly points: number;
  /** How far they trailed as it began, if it is the round that put them ahead for good. Otherwise 0. */
  readonly behind: number;
}

/** The round in which the winner came from behind for good, or else the one in which they scored most. */
export function bestRound(sheet: Sheet, winner: Seat): BestRound | null {
  if (sheet.rounds.length === 0) return null;
  const side = sheet.teams?.[winner] ?? winner;
  const race = raceOf(sheet);
  const rounds = sheet.rounds.map((points, index) => ({
    round: index + 1,
    side,
    points: item(racingTotals(sheet, points), side),
    behind: Math.max(...item(race, index)) - item(item(race, index), side),
  }));
  return rounds.filter(({ behind }) => behind > 0).at(-1) ?? best(rounds, ({ points }) => points);
}
