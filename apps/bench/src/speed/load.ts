import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Daemon } from '@flipnight/harness/processes';
import { item, sum } from '@flipnight/rules/lists';
import { percentile } from '../report.ts';
import type { Jobs } from './clients.ts';
import type { Contender } from './contender.ts';
import { cpuUs, rssMb } from './servers.ts';

/** Longer than any watcher is meant to be behind. */
const WATCHERS_DRAIN_MS = 1000;

export type Figures = Record<string, number>;

export interface Span {
  readonly warmUpSeconds: number;
  readonly seconds: number;
}

/** Running servers, and the load to put on them. */
export interface Entrant {
  readonly contender: Contender;
  readonly nodes: readonly Daemon[];
  readonly redis?: Daemon;
  readonly rooms: number;
  readonly watchers?: number;
  /** Moves a second, in all. */
  readonly rate: number;
}

export interface Clients {
  readonly pid: number;
  call<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): ReturnType<Jobs[Name]>;
  end(): void;
}

export function forkClients(): Clients {
  const child = fork(new URL('clients.ts', import.meta.url), { stdio: ['ignore', 2, 2, 'ipc'] });
  const died = new AbortController();
  child.on('exit', () => died.abort(new Error('The clients died')));
  return {
    pid: child.pid ?? 0,
    call(name, ...args) {
      child.send([name, ...args]);
      return once(child, 'message', { signal: died.signal }).then(([{ result }]) => result) as never;
    },
    end: () => child.kill('SIGKILL'),
  };
}

/** Plays at tables that are open already. */
export async function measure(
  players: Clients,
  { nodes, redis, rate }: Pick<Entrant, 'nodes' | 'redis' | 'rate'>,
  { warmUpSeconds, seconds }: Span,
): Promise<Figures> {
  const meters = (): number[] => [sum(nodes.map(cpuUs)), redis ? cpuUs(redis) : 0, cpuUs(players), performance.now()];
  await players.call('play', rate);
  await sleep(warmUpSeconds * 1000);
  await players.call('startTally');
  const before = meters();
  await sleep(seconds * 1000);
  const [nodesUs = 0, redisUs = 0, clientsUs = 0, ms = 0] = meters().map((now, index) => now - item(before, index));
  const memory = sum(nodes.map(rssMb));
  const { moves, bytes, ...delays } = await players.call('finish');
  return {
    cpuUs: nodesUs / moves,
    ...(redis && { redisCpuUs: redisUs / moves }),
    ...delays,
    bytes: bytes / moves,
    rssMb: memory,
    corePercent: nodesUs / ms / 10,
    clientsCorePercent: clientsUs / ms / 10,
  };
}

async function watchersP99Ms(players: Clients, watchers: Clients, since: number): Promise<number> {
  await sleep(WATCHERS_DRAIN_MS);
  const [sent, seen] = [await players.call('times'), await watchers.call('times')];
  const behind = sent.flatMap((times, seat) =>
    times.flatMap((at, index) => (at < since ? [] : [item(item(seen, seat), index) - at])),
  );
  return percentile(behind, 0.99);
}

/** Watchers have a process of their own, so that they do not delay the players' clocks. */
async function prepare(entrant: Entrant): Promise<{ run(span: Span): Promise<Figures>; end(): Promise<unknown> }> {
  const { contender, nodes, redis } = entrant;
  const urls = nodes.map(({ url }) => url);
  const players = forkClients();
  const watchers = entrant.watchers ? forkClients() : null;
  const id = await players.call('open', contender, urls, entrant.rooms);
  await watchers?.call('watch', contender, item(urls, 0), id, entrant.watchers ?? 0);
  return {
    async run(span) {
      const since = Date.now() + span.warmUpSeconds * 1000;
      const figures = await measure(players, entrant, span);
      return watchers ? { ...figures, watchersP99Ms: await watchersP99Ms(players, watchers, since) } : figures;
    },
    end() {
      players.end();
      watchers?.end();
      return Promise.all([...nodes, redis].map((each) => each?.stop()));
    },
  };
}

/** Measures them all over the same seconds, so that whatever the machine is doing falls on all alike. Then stops them. */
export async function sideBySide(entrants: Record<string, Entrant>, span: Span): Promise<Record<string, Figures>> {
  const prepared = await Promise.all(Object.values(entrants).map(prepare));
  const figures = await Promise.all(prepared.map(({ run }) => run(span)));
  await Promise.all(prepared.map(({ end }) => end()));
  return Object.fromEntries(Object.keys(entrants).map((name, index) => [name, item(figures, index)]));
}
