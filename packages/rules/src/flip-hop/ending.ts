import type { Result, Seat } from '../game.ts';
import { best, indexesWhere, item } from '../lists.ts';
import { cardsOf, sidesLeft, sidesOf } from './sides.ts';
import type { Event, State } from './state.ts';
import { cardsToWin, isIn, OBJECTIVES } from './state.ts';

/** The box holds sets for this many. With more, three cards can be a long time coming. */
const PRINTED_MOST = 8;
/** So in a larger race, the first round to begin after this long is the last. */
const BIG_RACE_MS = 13 * 60_000;

export const isTimeUp = ({ racers, lastRound }: State, now: number): boolean =>
  racers.length > PRINTED_MOST && lastRound === undefined && now >= BIG_RACE_MS;

export function callLastRound({ lastRound, round, phase }: State): Event[] {
  const isOver = phase.is === 'verdict' || phase.is === 'vote' || phase.is === 'sentence';
  return lastRound === undefined ? [{ type: 'lastRoundCalled', round: round + Number(isOver) }] : [];
}

/** The side with most cards, and of those that share the most, the one that took a card fastest. Null if none has any. */
function leadingSide(state: State): Seat[] | null {
  const sides = sidesOf(state).filter(
    (side) =>
      sidesLeft(state)
        .flat()
        .some((seat) => side.includes(seat)) && cardsOf(state, side) > 0,
  );
  const fastest = (side: readonly Seat[]): number =>
    Math.min(
      1e8,
      ...state.verdicts.flatMap(({ outcome, claims: [first] }) =>
        outcome === 'match' && first && side.includes(first.seat) ? [first.ms] : [],
      ),
    );
  return sides.length > 0 ? best(sides, (side) => cardsOf(state, side) * 1e9 - fastest(side)) : null;
}

/** Who has won, once a round has been judged. */
export function winnerOf(state: State): Seat | null {
  const { racers, round, lastRound = Number.POSITIVE_INFINITY } = state;
  if (state.run) return state.verdicts.length >= OBJECTIVES ? 0 : null;
  const left = sidesLeft(state);
  const side =
    sidesOf(state).find((each) => cardsOf(state, each) >= cardsToWin(state)) ??
    (racers.length > 1 && left.length === 1 ? left[0] : round >= lastRound ? leadingSide(state) : null);
  return side ? best(side, (seat) => item(racers, seat).cards) : null;
}

export function resultOf(state: State): Result | null {
  const { phase, racers, teams } = state;
  if (phase.is !== 'won') return null;
  const out = indexesWhere(racers, (racer) => !isIn(racer));
  return {
    winner: phase.seat,
    scores: racers.map(({ cards }) => cards),
    ...(out.length > 0 && { out }),
    ...(teams && { teams: { of: teams, scores: sidesOf(state).map((side) => cardsOf(state, side)) } }),
  };
}
