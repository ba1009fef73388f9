import { startRedis } from '@flipnight/harness/processes';
import { item, median, range } from '@flipnight/rules/lists';
import { progress, round } from '../report.ts';
import type { Contender } from './contender.ts';
import { SEATS } from './contender.ts';
import { memoryCycle, snapshotBytes } from './growth.ts';
import { type Figures, type Load, measure } from './load.ts';
import { startContender, startFlipnight } from './servers.ts';

export interface Effort {
  readonly runs: number;
  readonly warmUpSeconds: number;
  readonly seconds: number;
  readonly contenders: readonly Contender[];
}

const TABLES = { rooms: 250, watchers: 0, rate: 1000 };
const CROWD = { rooms: 1, watchers: 500, rate: 20 };

/** Takes turns between the entrants, run after run, so that a slow spell falls on all alike. Gives each one's medians. */
export async function interleave<Name extends string>(
  title: string,
  names: readonly Name[],
  runs: number,
  run: (name: Name) => Promise<Figures>,
): Promise<Record<Name, Figures>> {
  const all = names.map((): Figures[] => []);
  for (const turn of range(runs)) {
    for (const [index, name] of names.entries()) {
      progress(`${title}: ${name}, run ${turn + 1} of ${runs}`);
      item(all, index).push(await run(name));
    }
  }
  const medians = (figures: Figures[]): Figures =>
    Object.fromEntries(
      Object.keys(item(figures, 0)).map((key) => [
        key,
        round(median(figures.map((each) => each[key] ?? Number.NaN)), 1),
      ]),
    );
  return Object.fromEntries(names.map((name, index) => [name, medians(item(all, index))])) as Record<Name, Figures>;
}

async function alone(contender: Contender, load: Load): Promise<Figures> {
  const server = await startContender(contender);
  return measure(contender, [server], load).finally(() => server.stop());
}

export const tables = (effort: Effort): Promise<Record<string, Figures>> =>
  interleave('tables', effort.contenders, effort.runs, (contender) => alone(contender, { ...TABLES, ...effort }));

export const crowd = (effort: Effort): Promise<Record<string, Figures>> =>
  interleave('crowd', effort.contenders, effort.runs, (contender) => alone(contender, { ...CROWD, ...effort }));

export async function growth(effort: Effort): Promise<Record<string, unknown>> {
  const sizes = [TABLES.rooms, TABLES.rooms * 10].map(String);
  const rooms = await interleave('growth', sizes, effort.runs, (size) =>
    alone('flipnight', { ...TABLES, ...effort, rooms: Number(size) }),
  );
  progress('growth: a long night, and rooms emptying');
  return {
    rooms,
    snapshotBytes: await snapshotBytes(),
    memory: await memoryCycle({ ...TABLES, warmUpSeconds: 1, seconds: 2 }),
  };
}

export const nodes = (effort: Effort): Promise<Record<string, Figures>> =>
  interleave('nodes', ['1', '3', '3 spread'], effort.runs, async (count) => {
    const redis = await startRedis('everysec');
    const servers = await Promise.all(
      range(Number.parseInt(count, 10)).map(() => startFlipnight({ flags: ['--redis', redis.address] })),
    );
    return measure('flipnight', servers, { ...TABLES, ...effort, spread: count.endsWith('spread') }, redis).finally(
      () => Promise.all([...servers, redis].map((each) => each.stop())),
    );
  });

const CAPACITY_P99_MS = 50;
const CAPACITY_PLAYERS = [500, 1000, 2000, 3000, 4000, 6000, 8000, 12_000, 16_000];

/** The most players, in rooms of four at a move a second each, that one server holds before its p99 passes 50 ms. */
export const capacity = (effort: Effort): Promise<Record<string, Figures>> =>
  interleave('capacity', effort.contenders, 1, async (contender) => {
    let held = { players: 0, p99Ms: 0, cpuUs: 0, rssMb: 0 };
    for (const players of CAPACITY_PLAYERS) {
      const load = {
        rooms: players / SEATS,
        watchers: 0,
        rate: players,
        warmUpSeconds: 3,
        seconds: effort.seconds / 2 + 2,
      };
      const {
        p99Ms = Number.POSITIVE_INFINITY,
        cpuUs = 0,
        rssMb = 0,
      } = await alone(contender, load).catch((): Figures => ({}));
      if (p99Ms > CAPACITY_P99_MS) return { ...held, passedAt: players };
      held = { players, p99Ms, cpuUs, rssMb };
    }
    return { ...held, passedAt: Number.NaN };
  });
