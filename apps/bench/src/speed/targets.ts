import { median } from '@flipnight/rules/lists';
import { round } from '../report.ts';

/** A number alone is the most that a figure may be. */
type Bounds = number | { readonly least?: number; readonly most?: number };

/** Each target: a figure's path in the results, the path that it is divided by if any, and its bounds. */
const TARGETS: Record<string, readonly [figure: string, against: string | null, bounds: Bounds]> = {
  'twins CPU, this / other': ['twins.this.cpuUs', 'twins.other.cpuUs', { least: 0.97, most: 1.03 }],
  'tables CPU / Colyseus': ['tables.full.flipnight.cpuUs', 'tables.full.colyseus.cpuUs', 1.3],
  'tables memory / Colyseus': ['tables.full.flipnight.rssMb', 'tables.full.colyseus.rssMb', 1.1],
  'tables p99 / Colyseus': ['tables.half.flipnight.p99Ms', 'tables.half.colyseus.p99Ms', 0.8],
  'tables urgent p99 / Colyseus': ['tables.half.flipnight.urgentP99Ms', 'tables.half.colyseus.p99Ms', 0.25],
  'crowd CPU / Colyseus': ['crowd.flipnight.cpuUs', 'crowd.colyseus.cpuUs', 0.5],
  'growth CPU, ten times the rooms': ['growth.flipnight.many.cpuUs', 'growth.flipnight.few.cpuUs', 1.2],
  'the relay’s growth': ['growth.relay.many.cpuUs', 'growth.relay.few.cpuUs', {}],
  'Colyseus’s growth': ['growth.colyseus.many.cpuUs', 'growth.colyseus.few.cpuUs', {}],
  'nodes CPU, three / one': ['nodes.three.cpuUs', 'nodes.one.cpuUs', 1.25],
  'p99 as 1,500 watchers come and go, ms': ['strangers.flipnight.p99Ms', null, 50],
  'players on one node': ['capacity.players', null, { least: 5000 }],
  'entering a full challenge / a new one': ['challenge.newcomerFullMs', 'challenge.newcomerFreshMs', 2],
  'the same, from the store': ['challenge.coldNewcomerFullMs', 'challenge.coldNewcomerFreshMs', 2],
  'and opening its results': ['challenge.resultsFullMs', 'challenge.resultsFreshMs', 2],
  'bytes kept for a move': ['stored.bytesPerMove', null, 25],
  'tile answer p95 against three ghosts, ms': ['browser.tileWithGhostsP95Ms', null, 50],
  'tile answer p95 among 36, ms': ['browser.tileOf36P95Ms', null, 50],
  'flip or swap answer p95 among 36, ms': ['browser.flipOrSwapOf36P95Ms', null, 50],
  'tile answer p95 among 36 with forfeits, ms': ['browser.withForfeitsOf36P95Ms', null, 50],
  'frames dropped in a card’s flight, %': ['browser.flightDroppedPercent', null, 2],
  'the same at 36 seats, %': ['browser.flightOf36DroppedPercent', null, 2],
  'a tap on Hit shows at 4 seats, p95 ms': ['browser.hitP95Ms', null, 50],
  'a tap on Hit shows at 36 seats, p95 ms': ['browser.hitOf36P95Ms', null, 50],
  'a review of Flip 7 at 4 seats, ms': ['browser.reviewMs', null, 3000],
  'of With a Vengeance at 4 seats, ms': ['browser.vengeanceReviewMs', null, 3000],
  'and at 8, ms': ['browser.vengeanceReviewOf8Ms', null, 3000],
  'invite link, kB': ['browser.inviteKb', null, 100],
  'tile answer p95, ms': ['browser.tileP95Ms', null, 50],
  'longest task in the deal, ms': ['browser.dealLongestTaskMs', null, 100],
};

const at = (whole: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], whole);

/** A ratio is the median of those of each run, in which its two figures were taken side by side. */
export function targets(results: object, everyRun: object): Record<string, unknown> {
  function read(path: string): number[] {
    const keys = path.split('.');
    const runs = at(everyRun, [keys.slice(0, -2).join('.'), ...keys.slice(-2, -1)]);
    return (Array.isArray(runs) ? runs.map((run) => at(run, keys.slice(-1))) : [at(results, keys)]).map(Number);
  }
  return Object.fromEntries(
    Object.entries(TARGETS).flatMap(([name, [figure, against, bounds]]) => {
      const { least, most } = typeof bounds === 'number' ? { least: undefined, most: bounds } : bounds;
      const all = read(figure).map((value, run) => value / (against ? (read(against)[run] ?? Number.NaN) : 1));
      const measured = median(all);
      const spread = { lowest: round(Math.min(...all), 3), highest: round(Math.max(...all), 3) };
      const met = measured >= (least ?? measured) && measured <= (most ?? measured);
      return Number.isNaN(measured) ? [] : [[name, { measured: round(measured, 3), ...spread, least, most, met }]];
    }),
  );
}
