import type { Seat } from '../game.ts';
import { indexesWhere, item, range, update } from '../lists.ts';
import { racingTotals, targetOf, winnerOn } from './ending.ts';
import type { Scoring } from './score.ts';
import { FLIP7_SIZE, isFlip7, leaders, numbersIn, standings } from './score.ts';
import type { State } from './state.ts';
import { isActive } from './state.ts';

/** A player, or in a team game a team, and its total if the round ended now. */
export interface Mark {
  readonly side: number;
  readonly total: number;
}

export type Stake =
  /** Nobody else is left in the round, so a stay ends the game. */
  | { readonly is: 'stayAndWin'; readonly total: number }
  /** A stay makes a winning total, which others can still pass. */
  | { readonly is: 'stayToBeat'; readonly total: number }
  /** Out of the round, on a total that wins unless it is passed. */
  | { readonly is: 'toBeat'; readonly total: number }
  /** To pass a rival who would otherwise win; or, for the last one in the round, to reach the target. */
  | { readonly is: 'needs'; readonly points: number; readonly rival: Mark | null }
  | { readonly is: 'oneFromSeven' }
  | { readonly is: 'stayAndLead'; readonly total: number };

export interface Stakes {
  readonly bySeat: readonly (Stake | null)[];
  /** The one player left in a round that can end the game, while they still have a chance. */
  readonly chaser: Seat | null;
}

/** More points than these are too many to count down to: off the target, and off a rival's winning total. */
const NEAR_TARGET = 30;
const IN_REACH = 60;

/** The fewest points more for one seat that bring its side to a total. A team's average moves by only a share of each. */
function pointsUntil(state: State, now: readonly number[], seat: Seat, total: number, mustPass: boolean): number {
  const side = state.teams?.[seat] ?? seat;
  const size = state.teams?.filter((team) => team === side).length ?? 1;
  const totalWith = (points: number): number =>
    item(
      racingTotals(
        state,
        update(now, seat, (own) => own + points),
      ),
      side,
    );
  let points = Math.max(1, Math.floor((total - totalWith(0) - 0.1) * size));
  while (mustPass ? totalWith(points) <= total : totalWith(points) < total) points++;
  return points;
}

/** What each side is left with if all who are still playing bust. */
export function bankedTotals(scoring: Scoring, state: State): readonly number[] {
  const now = standings(scoring, state);
  const isOver = state.hands.some((hand) => isFlip7(scoring.deck, hand));
  return racingTotals(
    state,
    state.hands.map((hand, seat) => item(isActive(hand) && !isOver ? state.totals : now, seat)),
  );
}

/** Who is ahead is whoever would be if the round ended now. The deal is left out, where that changes with each card. */
export const leadingTotals = (scoring: Scoring, state: State): readonly number[] =>
  racingTotals(state, state.lastTurn === null ? state.totals : standings(scoring, state));

/** What is at stake for each seat, from the totals and the hands. Nothing is, once the round is over. */
export function stakesOf(scoring: Scoring, state: State): Stakes {
  const { hands, phase, teams } = state;
  const playing = indexesWhere(hands, isActive);
  if (
    phase.is === 'scored' ||
    phase.is === 'won' ||
    playing.length + state.pending.length === 0 ||
    hands.some((hand) => isFlip7(scoring.deck, hand))
  )
    return { bySeat: hands.map(() => null), chaser: null };
  const target = targetOf(state);
  const now = standings(scoring, state);
  const racing = racingTotals(state, now);
  const banked = bankedTotals(scoring, state);
  const wouldWin = winnerOn(state, now);
  const ahead = leaders(banked);
  const ranked = racing.map((total, side): Mark => ({ side, total })).sort((one, other) => other.total - one.total);
  const home = indexesWhere(banked, (total) => total >= target);
  const sideOf = (seat: Seat): number => teams?.[seat] ?? seat;

  function stakeOf(seat: Seat): Stake | null {
    const hand = item(hands, seat);
    const side = sideOf(seat);
    const total = item(racing, side);
    const isWinning = wouldWin !== null && sideOf(wouldWin) === side;
    if (!isActive(hand)) return isWinning && item(banked, side) >= target ? { is: 'toBeat', total } : null;
    const mayStay = hand.cards.length > 0 && scoring.mayStay(hand);
    if (isWinning && mayStay) return { is: playing.length === 1 ? 'stayAndWin' : 'stayToBeat', total };

    const rival = ranked.find((other) => other.side !== side);
    if (!isWinning && rival && home.some((other) => other !== side))
      return { is: 'needs', points: pointsUntil(state, now, seat, rival.total, true), rival };
    if (playing.length === 1 && total < target) {
      const points = pointsUntil(state, now, seat, target, false);
      if (points <= NEAR_TARGET) return { is: 'needs', points, rival: null };
    }
    if (numbersIn(scoring.deck, hand).length === FLIP7_SIZE - 1) return { is: 'oneFromSeven' };
    return mayStay && rival && total > rival.total && !ahead.includes(side) ? { is: 'stayAndLead', total } : null;
  }

  const bySeat = range(hands.length).map(stakeOf);
  const [last = 0] = playing;
  const stake = playing.length === 1 && hands.length > 1 ? bySeat[last] : null;
  const isChase = stake?.is === 'stayAndWin' || (stake?.is === 'needs' && stake.points <= IN_REACH);
  return { bySeat, chaser: isChase ? last : null };
}

/** Every draw asks, and nearly always several are still playing, so that is ruled out first. */
export const chaserOf = (scoring: Scoring, state: State): Seat | null =>
  state.hands.findIndex(isActive) === state.hands.findLastIndex(isActive) ? stakesOf(scoring, state).chaser : null;
