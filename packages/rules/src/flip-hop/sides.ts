import type { Seat } from '../game.ts';
import { item, range, sum } from '../lists.ts';
import { membersOf } from '../teams.ts';
import type { State } from './state.ts';
import { isIn } from './state.ts';

/** Those who pool their cards: the teams, under that house rule, and otherwise each racer alone. */
export const sidesOf = ({ teams, racers }: Pick<State, 'teams' | 'racers'>): Seat[][] =>
  teams ? membersOf(teams) : racers.map((_, seat) => [seat]);

export const cardsOf = ({ racers }: Pick<State, 'racers'>, side: readonly Seat[]): number =>
  sum(side.map((seat) => item(racers, seat).cards));

export const sideOf = (state: State, seat: Seat): Seat[] =>
  sidesOf(state).find((side) => side.includes(seat)) ?? [seat];

/** Each side's racers who are still in, for the sides that have any. */
export const sidesLeft = (state: Pick<State, 'teams' | 'racers'>): Seat[][] =>
  sidesOf(state)
    .map((side) => side.filter((seat) => isIn(item(state.racers, seat))))
    .filter(({ length }) => length > 0);

/** Every team fields as many as the smallest. The extra players of a larger one take turns to rest. */
export function restingIn(state: Pick<State, 'teams' | 'racers'>, round: number): Seat[] {
  const sides = sidesLeft(state);
  const fielded = Math.min(...sides.map(({ length }) => length));
  return sides.flatMap((side) =>
    range(side.length - fielded).map((step) => item(side, (round * (side.length - fielded) + step) % side.length)),
  );
}
