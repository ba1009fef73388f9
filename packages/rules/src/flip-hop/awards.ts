import type { Award } from '../awards.ts';
import { contest, ifAbove, withHighlight } from '../awards.ts';
import type { Seat } from '../game.ts';
import { best, item, sum } from '../lists.ts';
import type { Claim, Line, State, Verdict } from './state.ts';
import { CELLS } from './tiles.ts';
import { PHOTO_MS } from './timings.ts';

export type AwardKind =
  'fastest' | 'neatest' | 'comeback' | 'boldest' | 'soClose' | 'busiest' | 'goodSport' | 'bestGrid';

/** The most cards that a seat made up on the leader. */
function comeback({ verdicts, racers }: State, seat: Seat): number {
  const cards = racers.map(() => 0);
  const gaps = verdicts.map(({ outcome, claims: [first] }) => {
    if (first && outcome === 'match') cards[first.seat] = item(cards, first.seat) + 1;
    return Math.max(...cards) - item(cards, seat);
  });
  return Math.max(0, ...gaps) - (gaps.at(-1) ?? 0);
}

export interface BestRace {
  readonly verdict: Verdict;
  readonly winner: Claim;
  /** Whoever lost it in a photo finish. */
  readonly beaten?: Claim;
}

/** The closest photo finish, or else the fastest card. */
export function bestRace({ verdicts }: State): BestRace | null {
  const races = verdicts.flatMap((verdict): BestRace[] => {
    const [winner, second] = verdict.claims;
    if (!winner || verdict.outcome !== 'match') return [];
    const wasClose = second && second.ms - winner.ms < PHOTO_MS && verdict.lines[second.seat]?.wrong.length === 0;
    return [{ verdict, winner, ...(wasClose && { beaten: second }) }];
  });
  return races.length ? best(races, ({ winner, beaten }) => (beaten ? 1e9 - beaten.ms + winner.ms : -winner.ms)) : null;
}

export function awards(state: State): Award<AwardKind>[] {
  const { verdicts, racers } = state;
  const claimed = (seat: Seat, outcome: Verdict['outcome']): Verdict[] =>
    verdicts.filter((verdict) => verdict.outcome === outcome && verdict.claims[0]?.seat === seat);
  const lines = (seat: Seat, of = verdicts): Line[] => of.flatMap((verdict) => verdict.lines[seat] ?? []);
  const least = (figures: readonly number[]): number | null => (figures.length ? Math.min(...figures) : null);
  const mostRight = (of: readonly Line[]): number => CELLS - (least(of.map(({ wrong }) => wrong.length)) ?? CELLS);
  const won = contest<AwardKind>(racers.length, [
    // The fastest card is not told twice: it is the game's best moment, unless there was a photo finish.
    [
      'fastest',
      (seat) =>
        bestRace(state)?.beaten ? least(claimed(seat, 'match').map(({ claims }) => item(claims, 0).ms)) : null,
      'least',
    ],
    ['neatest', (seat) => least(lines(seat, claimed(seat, 'match')).map(({ moves, par }) => moves - par)), 'least'],
    ['comeback', (seat) => ifAbove(0, comeback(state, seat)), 'most'],
    ['boldest', (seat) => ifAbove(0, claimed(seat, 'miss').length), 'most'],
    [
      'soClose',
      (seat) =>
        state.phase.is === 'won' && state.phase.seat === seat
          ? null
          : ifAbove(
              5,
              mostRight(
                lines(
                  seat,
                  verdicts.filter(({ claims }) => claims[0]?.seat !== seat),
                ),
              ),
            ),
      'most',
    ],
    ['busiest', (seat) => ifAbove(0, sum(lines(seat).map(({ moves }) => moves))), 'most'],
    ['goodSport', (seat) => ifAbove(0, item(racers, seat).forfeits.length), 'most'],
  ]);
  return withHighlight(won, racers.length, 'bestGrid', (seat) => ifAbove(4, mostRight(lines(seat))));
}
