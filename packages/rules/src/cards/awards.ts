import type { Award, Measure } from '../awards.ts';
import { contest, ifAbove, withHighlight } from '../awards.ts';
import type { Seat } from '../game.ts';
import { item, range } from '../lists.ts';
import { totalsAfter } from './sheet.ts';
import type { State } from './state.ts';

export type AwardKind =
  'luckiest' | 'boldest' | 'comeback' | 'bigRound' | 'steadiest' | 'unluckiest' | 'crashes' | 'bestRound';

/** What awards are earned from. With real cards there are no reviews. */
export type Played = Pick<State, 'rounds' | 'totals'> & Partial<Pick<State, 'reviews'>>;

/** The most that a seat's gap to the leader has closed, from any round to the end. */
function comeback(record: Played, seat: Seat): number {
  const { rounds } = record;
  const gap = (played: number): number => {
    const then = totalsAfter(record, played);
    return Math.max(...then) - item(then, seat);
  };
  return Math.max(...range(rounds.length + 1).map(gap)) - gap(rounds.length);
}

export function awards(record: Played): Award<AwardKind>[] {
  const { rounds, totals, reviews } = record;
  const scores = (seat: Seat): number[] => rounds.map((points) => item(points, seat));
  const luck = (seat: Seat): number => Math.round(reviews?.[seat]?.luck ?? 0);
  const bestRound: Measure = (seat) => ifAbove(0, Math.max(0, ...scores(seat)));
  const isTop = (seat: Seat): boolean => item(totals, seat) === Math.max(...totals);
  const isLast = (seat: Seat): boolean => item(totals, seat) === Math.min(...totals);
  const won = contest<AwardKind>(totals.length, [
    ['luckiest', (seat) => ifAbove(0, luck(seat)), 'most'],
    ['boldest', (seat) => ifAbove(0, Math.round((reviews?.[seat]?.boldest?.risk ?? 0) * 100)), 'most'],
    ['comeback', (seat) => (isLast(seat) ? null : ifAbove(0, comeback(record, seat))), 'most'],
    ['bigRound', bestRound, 'most'],
    ['steadiest', (seat) => ifAbove(1, scores(seat).filter(Boolean).length), 'most'],
    ['unluckiest', (seat) => (isTop(seat) ? null : ifAbove(0, -luck(seat))), 'most'],
    ['crashes', (seat) => ifAbove(1, scores(seat).filter((points) => points === 0).length), 'most'],
  ]);
  return withHighlight(won, totals.length, 'bestRound', bestRound);
}
