import { SERVER, startRedis } from '@flipnight/harness/processes';
import { range } from '@flipnight/rules/lists';
import type { Contender } from './contender.ts';
import { type Entrant, type Figures, type Span, sideBySide } from './load.ts';
import { repeat } from './runs.ts';
import { startContender, startFlipnight } from './servers.ts';

export interface Effort extends Span {
  readonly runs: number;
  /** The built server that `twins` sets beside this one, if not itself. */
  readonly against?: string;
}

type Load = Pick<Entrant, 'rooms' | 'watchers' | 'rate'>;
type Results = Promise<Record<string, Figures>>;

const TABLES: Load = { rooms: 250, rate: 1000 };
const CROWD: Load = { rooms: 1, watchers: 500, rate: 20 };

const entrant = async (contender: Contender, load: Load): Promise<Entrant> => ({
  contender,
  nodes: [await startContender(contender)],
  ...load,
});

/** Shows how small a difference the benchmark can tell. */
export function twins({ against = SERVER, ...effort }: Effort): Results {
  const built = async (server: string): Promise<Entrant> => ({
    contender: 'flipnight',
    nodes: [await startFlipnight({ program: [process.execPath, server] })],
    ...TABLES,
  });
  return repeat('twins', effort.runs, async () =>
    sideBySide({ this: await built(SERVER), other: await built(against) }, effort),
  );
}

const besideColyseus = (title: string, load: Load, effort: Effort): Results =>
  repeat(title, effort.runs, async () =>
    sideBySide({ flipnight: await entrant('flipnight', load), colyseus: await entrant('colyseus', load) }, effort),
  );

/** Delays are taken at half the rate. At the full one, two servers and their clients wait for each other's cores. */
export const tables = async (effort: Effort): Promise<Record<string, unknown>> => ({
  full: await besideColyseus('tables.full', TABLES, effort),
  half: await besideColyseus('tables.half', { ...TABLES, rate: TABLES.rate / 2 }, effort),
});

/** One room has no use for the journal, and so needs less warming up. */
export const crowd = (effort: Effort): Results =>
  besideColyseus('crowd', CROWD, { ...effort, warmUpSeconds: effort.warmUpSeconds / 3 });

/** The same moves, spread over ten times the rooms. The peers are only there to compare with, and get one run each. */
export async function growth(effort: Effort): Promise<Record<string, unknown>> {
  const grown = (contender: Contender, runs: number): Results =>
    repeat(`growth.${contender}`, runs, async () =>
      sideBySide(
        {
          few: await entrant(contender, TABLES),
          many: await entrant(contender, { ...TABLES, rooms: TABLES.rooms * 10 }),
        },
        // So large a heap is collected seldom, and a short run would be decided by whether that fell in it.
        { ...effort, seconds: effort.seconds * 3 },
      ),
    );
  return {
    flipnight: await grown('flipnight', effort.runs),
    relay: await grown('relay', 1),
    colyseus: await grown('colyseus', 1),
  };
}

async function onRedis(count: number): Promise<Entrant> {
  const redis = await startRedis('everysec');
  const servers = await Promise.all(range(count).map(() => startFlipnight({ flags: ['--redis', redis.address] })));
  return { contender: 'flipnight', nodes: servers, redis, ...TABLES };
}

export const nodes = (effort: Effort): Results =>
  repeat('nodes', effort.runs, async () => sideBySide({ one: await onRedis(1), three: await onRedis(3) }, effort));
