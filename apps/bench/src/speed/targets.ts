import { median } from '@flipnight/rules/lists';
import { round } from '../report.ts';

/** Each target: a figure's path in the results, the path that it is divided by if any, and the most that it may be. */
const TARGETS: Record<string, readonly [figure: string, against: string | null, most: number]> = {
  'tables CPU / relay': ['tables.flipnight.cpuUs', 'tables.relay.cpuUs', 1.3],
  'tables CPU / boardgame.io': ['tables.flipnight.cpuUs', 'tables.boardgameio.cpuUs', 0.45],
  'tables p99 / Colyseus': ['tables.flipnight.p99Ms', 'tables.colyseus.p99Ms', 0.8],
  'tables urgent p99 / Colyseus': ['tables.flipnight.urgentP99Ms', 'tables.colyseus.p99Ms', 0.2],
  'tables bytes / Colyseus': ['tables.flipnight.bytes', 'tables.colyseus.bytes', 1.5],
  'tables bytes / boardgame.io': ['tables.flipnight.bytes', 'tables.boardgameio.bytes', 0.1],
  'tables memory / Colyseus': ['tables.flipnight.rssMb', 'tables.colyseus.rssMb', 1.1],
  'crowd CPU / Colyseus': ['crowd.flipnight.cpuUs', 'crowd.colyseus.cpuUs', 0.5],
  'crowd p99 / Colyseus': ['crowd.flipnight.p99Ms', 'crowd.colyseus.p99Ms', 0.25],
  'crowd watchers behind, ms': ['crowd.flipnight.watchersP99Ms', null, 300],
  'growth CPU, ten times the rooms': ['growth.rooms.2500.cpuUs', 'growth.rooms.250.cpuUs', 1.2],
  'nodes CPU, three / one': ['nodes.3.cpuUs', 'nodes.1.cpuUs', 1.25],
  'bytes kept for a move': ['stored.bytesPerMove', null, 25],
  'growth snapshot, ten times the games': [
    'growth.snapshotBytes.after100Games',
    'growth.snapshotBytes.after10Games',
    1.25,
  ],
  'race of 36, urgent p99, ms': ['bigRace.flipnight.p99Ms', null, 25],
  'p99 with 500 predicting / with none': ['audience.watched.p99Ms', 'audience.alone.p99Ms', 1.5],
  'p99 as 1,500 watchers come and go / alone': ['strangers.comeAndGo.p99Ms', 'strangers.alone.p99Ms', 2],
  'p99 as 40 clients stop reading / alone': ['strangers.notReading.p99Ms', 'strangers.alone.p99Ms', 2],
  'tile answer p95 among 36, ms': ['browser.tileOf36P95Ms', null, 50],
  'flip or swap answer p95 among 36, ms': ['browser.flipOrSwapOf36P95Ms', null, 50],
  'tile answer p95 among 36 with forfeits, ms': ['browser.withForfeitsOf36P95Ms', null, 50],
  'frames dropped in a card’s flight, %': ['browser.flightDroppedPercent', null, 5],
  'the same at 36 seats, %': ['browser.flightOf36DroppedPercent', null, 5],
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
    Object.entries(TARGETS).flatMap(([name, [figure, against, most]]) => {
      const all = read(figure).map((value, run) => value / (against ? (read(against)[run] ?? Number.NaN) : 1));
      const measured = median(all);
      const spread = { lowest: round(Math.min(...all)), highest: round(Math.max(...all)) };
      return Number.isNaN(measured)
        ? []
        : [[name, { measured: round(measured), ...spread, most, met: measured <= most }]];
    }),
  );
}
