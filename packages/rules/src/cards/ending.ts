import type { Result, Seat } from '../game.ts';
import { best, item, sum } from '../lists.ts';
import { membersOf } from '../teams.ts';
import { winnerOf } from './score.ts';
import type { Event, State } from './state.ts';

/** A house rule: a team's score is its members' average, so that its size counts for nothing. */
const teamScores = (totals: readonly number[], teams: readonly number[]): number[] =>
  membersOf(teams).map((seats) => Math.round((10 * sum(seats.map((seat) => item(totals, seat)))) / seats.length) / 10);

/** The totals that race: the teams', or else the players'. */
export const racingTotals = ({ teams }: Pick<State, 'teams'>, totals: readonly number[]): readonly number[] =>
  teams ? teamScores(totals, teams) : totals;

/** From the last round on, a clear lead is enough. */
export const targetOf = ({ settings, round, lastRound = Number.POSITIVE_INFINITY }: State): number =>
  round >= lastRound ? Number.NEGATIVE_INFINITY : settings.target;

/** Who has won, if the round ends on these totals. */
export function winnerOn(state: State, totals: readonly number[]): Seat | null {
  const winner = winnerOf(racingTotals(state, totals), targetOf(state));
  return winner !== null && state.teams
    ? best(item(membersOf(state.teams), winner), (seat) => item(totals, seat))
    : winner;
}

export function callLastRound({ lastRound, round, phase }: State): Event[] {
  return lastRound === undefined ? [{ type: 'lastRoundCalled', round: round + Number(phase.is === 'scored') }] : [];
}

export function resultOf({ phase, totals, teams }: State): Result | null {
  return phase.is === 'won'
    ? { winner: phase.seat, scores: totals, ...(teams && { teams: { of: teams, scores: teamScores(totals, teams) } }) }
    : null;
}
