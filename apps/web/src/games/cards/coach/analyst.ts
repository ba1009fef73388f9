// What the page asks of the adviser. It runs in a worker, since a whole game takes seconds on a phone.

import { type Advice, advise, chancesOf } from '@flipnight/rules/cards/adviser/advise';
import type { Coach } from '@flipnight/rules/cards/adviser/coach';
import { type Judged, judge } from '@flipnight/rules/cards/adviser/judge';
import { dealPuzzle, type Puzzle, type Solver } from '@flipnight/rules/cards/adviser/puzzles';
import { type Reason, reasonFor } from '@flipnight/rules/cards/adviser/reason';
import type { Moment, PlayerReview } from '@flipnight/rules/cards/adviser/review';
import { accuracyOf, realChoices, reviewGame, reviewPlayer } from '@flipnight/rules/cards/adviser/review';
import type { CardGame } from '@flipnight/rules/cards/game';
import type { Event, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { GameRecord } from '../../../session/replays.ts';

export interface SeatReview extends PlayerReview {
  readonly choices: readonly Judged[];
  /** How many more were obvious. */
  readonly obvious: number;
}

/** How a seat did in the choices that were not obvious. */
export interface Marks {
  readonly right: number;
  readonly all: number;
  readonly accuracy: number | null;
}

export interface WholeReview {
  readonly graph: readonly Moment[];
  readonly seats: readonly SeatReview[];
}

export interface Analyst {
  review(record: GameRecord<State, Event>): WholeReview;
  marks(record: GameRecord<State, Event>, seat: Seat): Marks;
  chances(state: State): number[];
  deal(seed: number, solver: Solver): Puzzle;
  explain(state: State, seat: Seat): { readonly advice: Advice; readonly reason: Reason };
}

export const analyst = (game: CardGame, coach: Coach): Analyst => ({
  review({ opening, events }) {
    const review = reviewGame(coach, opening, events);
    const seats = opening.hands.map((_, seat) => ({
      ...reviewPlayer(coach, review, seat),
      choices: realChoices(review.decisions, seat),
      obvious: review.decisions.filter((each) => each.seat === seat && each.isObvious && !each.isForced).length,
    }));
    return { graph: review.graph, seats };
  },
  marks({ opening, events }, seat) {
    const choices = realChoices([...judge(coach, opening, events, seat)], seat);
    return { right: choices.filter(({ isBest }) => isBest).length, all: choices.length, accuracy: accuracyOf(choices) };
  },
  chances: (state) => chancesOf(coach, state),
  deal: (seed, solver) => dealPuzzle(game, coach, seed, solver),
  explain(state, seat) {
    const advice = advise(coach, state, seat) ?? [];
    return { advice, reason: reasonFor(coach, state, seat, advice) };
  },
});
