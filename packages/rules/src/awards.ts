import type { Seat } from './game.ts';
import { best, range } from './lists.ts';

/** Something that a player did in a game, and the figure that shows it. */
export interface Award<Kind extends string = string> {
  readonly kind: Kind;
  readonly seat: Seat;
  readonly figure: number;
}

/** Each seat's figure, or null where it has earned nothing of the kind. */
export type Measure = (seat: Seat) => number | null;

/**
 * An award goes only to somebody who truly leads in it, and so to nobody where all are level. Of those who share the
 * lead, one with fewer awards gets it.
 */
export function contest<Kind extends string>(
  seats: number,
  contests: readonly (readonly [Kind, Measure, 'most' | 'least'])[],
): Award<Kind>[] {
  const awards: Award<Kind>[] = [];
  for (const [kind, measure, wanted] of contests) {
    const entries = range(seats).flatMap((seat) => {
      const figure = measure(seat);
      return figure === null ? [] : [{ kind, seat, figure }];
    });
    const top = Math[wanted === 'most' ? 'max' : 'min'](...entries.map(({ figure }) => figure));
    const leaders = entries.filter(({ figure }) => figure === top);
    if (leaders.length > 0 && leaders.length < seats)
      awards.push(best(leaders, ({ seat }) => -awards.filter((won) => won.seat === seat).length));
  }
  return awards;
}

/** One more award, for the best of those who have none. */
export function withHighlight<Kind extends string>(
  awards: readonly Award<Kind>[],
  seats: number,
  kind: Kind,
  measure: Measure,
): Award<Kind>[] {
  const unsung: Measure = (seat) => (awards.some((won) => won.seat === seat) ? null : measure(seat));
  return [...awards, ...contest(seats, [[kind, unsung, 'most']])];
}

/** Each player's first award alone, so that none is praised and pitied for the same game. */
export const oneEach = <Won extends { readonly seat: Seat }>(awards: readonly Won[]): Won[] =>
  awards.filter((award) => awards.find(({ seat }) => seat === award.seat) === award);

export const ifAbove = (least: number, figure: number): number | null => (figure > least ? figure : null);
