import { GAME_LIST, type GameId } from '../game-list.ts';
import type { MatchState } from '../match/state.ts';

export interface PlannedGame {
  readonly game: GameId;
  /** Its share of the night. What is left is shared out again between games. */
  readonly minutes: number;
  /** The settings that the host has chosen for it, which are not fitted to its time. */
  readonly chosen?: readonly string[];
}

/** A night's programme. The first game is a warm-up, and the last is a final for double points. */
export interface NightPlan {
  readonly minutes: number;
  readonly games: readonly PlannedGame[];
  /** How many of them have finished. */
  readonly played: number;
  /** From when the first starts. */
  readonly endsAt: number | null;
  /** When the time that is left was last shared out. */
  readonly fittedAt?: number;
  /** The host has swapped or dropped a game, so none is ever added. */
  readonly isEdited?: true;
}

export interface PlanState {
  readonly plan: NightPlan | null;
}

export type PlanEvent = { readonly type: 'planSet'; readonly plan: NightPlan | null };

export const nextPlanned = ({ plan }: PlanState): PlannedGame | undefined => plan?.games[plan.played];

export const canPlan = (game: GameId): boolean => GAME_LIST[game].fit !== undefined;

/** All its games have been played, and what is left is to crown the champion. */
export const isPlayedOut = (room: PlanState): boolean => room.plan !== null && nextPlanned(room) === undefined;

/** What a game of the plan is. One that has begun is the final only if it began as that. */
export function partInPlan(room: PlanState & MatchState, index: number): 'played' | 'final' | 'warmUp' | 'game' {
  const { plan, match } = room;
  if (!plan || index < plan.played) return 'played';
  const isUnderWay = index === plan.played && match?.planned && !match.result;
  if (isUnderWay ? match.planned?.isFinal : index === plan.games.length - 1) return 'final';
  return index === 0 ? 'warmUp' : 'game';
}
