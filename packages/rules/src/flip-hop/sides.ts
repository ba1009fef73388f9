import type { Seat } from '../game.ts';
import { indexesWhere, item, range, sum } from '../lists.ts';
import { membersOf } from '../teams.ts';
import type { Relief, State } from './state.ts';
import { isIn } from './state.ts';

/** Those who pool their cards: the teams, under that house rule, and otherwise each racer alone. */
export const sidesOf = ({ teams, racers }: Pick<State, 'teams' | 'racers'>): Seat[][] =>
  teams ? membersOf(teams) : racers.map((_, seat) => [seat]);

export const cardsOf = ({ racers }: Pick<State, 'racers'>, side: readonly Seat[]): number =>
  sum(side.map((seat) => item(racers, seat).cards));

export const sideOf = (state: State, seat: Seat): Seat[] =>
  sidesOf(state).find((side) => side.includes(seat)) ?? [seat];

/** Each side's racers who are still in. A side is out once it has lost as many as the smallest has, so spares are no extra lives. */
export function sidesLeft(state: Pick<State, 'teams' | 'racers'>): Seat[][] {
  const sides = sidesOf(state);
  const smallest = Math.min(...sides.map(({ length }) => length));
  return sides.flatMap((side) => {
    const left = side.filter((seat) => isIn(item(state.racers, seat)));
    return side.length - left.length < smallest ? [left] : [];
  });
}

/** Every team fields as many as the smallest. The extra players of a larger one take turns to rest. */
export function restingIn(state: Pick<State, 'teams' | 'racers'>, round: number): Seat[] {
  const sides = sidesLeft(state);
  const fielded = Math.min(...sides.map(({ length }) => length));
  const spares = indexesWhere(state.racers, (racer, seat) => isIn(racer) && !sides.flat().includes(seat));
  return sides
    .flatMap((side) =>
      range(side.length - fielded).map((step) => item(side, (round * (side.length - fielded) + step) % side.length)),
    )
    .concat(spares);
}

/** Each racer who is about to rest, with the team-mate who comes on for them. */
export function reliefsIn(state: State, resting: readonly Seat[]): Relief[] {
  const wasResting = (seat: Seat): boolean => item(state.racers, seat).isResting === true;
  return sidesLeft(state).flatMap((side) => {
    const coming = side.filter((seat) => wasResting(seat) && !resting.includes(seat));
    const going = side.filter((seat) => !wasResting(seat) && resting.includes(seat));
    return going.slice(0, coming.length).map((seat, index): Relief => [seat, item(coming, index)]);
  });
}
