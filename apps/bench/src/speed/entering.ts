import { setTimeout as sleep } from 'node:timers/promises';
import { briskServer, Challenger } from '@flipnight/harness/challenger';
import type { Server } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { LIMITS } from '@flipnight/protocol/limits';
import type { RoomEvent } from '@flipnight/protocol/room';
import { addDays, DAY_MS } from '@flipnight/protocol/run/days';
import { makeRecord } from '@flipnight/room/core/records';
import { median, range } from '@flipnight/rules/lists';
import { round } from '../report.ts';
import type { Figures } from './load.ts';
import { cpuUs, startFlipnight } from './servers.ts';

const YEAR = 365;
/** Of its people, so many have played on each of those days. */
const REGULARS = 20;
const AT_ONCE = 50;
const [WARM_TRIES, COLD_TRIES] = [40, 4];
/** Until a room has left the server's memory. */
const IDLE_MS = 22_000;

/** Gives a challenge a past, while its server is stopped. */
function addYear({ data }: Server, id: string, today: string, regulars: readonly string[]): void {
  const splits = [21_345, 18_902, 25_671, 30_118, 27_450];
  const commits = range(YEAR).map((index) => {
    const day = addDays(today, index - YEAR);
    const events = regulars.flatMap((person): RoomEvent[] => [
      { type: 'entryBegan', person, day, par: { splits, trails: splits.map(() => '12345s01 '.repeat(17)) } },
      { type: 'entryFinished', person, day, splits, replayKey: 'f'.repeat(24) },
    ]);
    return { at: Date.now() - (YEAR - index) * DAY_MS, events };
  });
  withDatabase(data, (db) => {
    const [last = 0] = db.prepare('SELECT max(seq) FROM log WHERE room = ?').raw().get([id]) as number[];
    for (const [index, commit] of [...commits, { at: Date.now(), events: [] }].entries())
      db.prepare('INSERT INTO log VALUES (?, ?, ?)').run([
        id,
        last + index + 1,
        makeRecord({ seq: last + index + 1, ...commit }),
      ]);
  });
}

/**
 * The server's CPU for entering a standing Flip Hop challenge: a new one with one run, and one with a year of days and
 * room for just one more person. A newcomer opens the page, asks, presses Play, and is shown the table with its ghosts.
 */
export async function entering(): Promise<Figures> {
  const server = await startFlipnight({ program: briskServer(), flags: ['--commands-per-second', '1000'] });
  const maker = new Challenger(server.url, 'Maker');
  const make = (): Promise<string> => maker.make({ game: 'flip-hop', timeZone: 'UTC' });
  const links = { fresh: await make(), full: await make() };
  const crowd = range(LIMITS.challengers - 2).map((index) => new Challenger(server.url, `Player ${index}`));
  const regulars = await Promise.all(crowd.slice(0, REGULARS).map(async (each) => (await each.look(links.full)).you));
  const { id, today } = await maker.look(links.full);
  await server.stop('SIGTERM');
  addYear(server, id, today, regulars);
  await server.start();
  await Promise.all(Object.values(links).map((link) => maker.finish(link)));
  for (let done = 0; done < crowd.length; done += AT_ONCE)
    await Promise.all(crowd.slice(done, done + AT_ONCE).map((each, index) => each.finish(links.full, 2, index)));

  async function costOf(work: () => Promise<unknown>): Promise<number> {
    const before = cpuUs(server);
    await work();
    return (cpuUs(server) - before) / 1000;
  }
  async function newcomer(link: string): Promise<number> {
    const guest = new Challenger(server.url, 'Newcomer');
    const ms = await costOf(async () => {
      await (await fetch(`${server.url}/c/${link}`)).text();
      await guest.look(link);
      (await guest.begin(link)).close();
    });
    await maker.look(link, { order: { type: 'removeRun', person: (await guest.look(link)).you, day: today } });
    return ms;
  }
  const results = (link: string): Promise<number> =>
    costOf(() =>
      fetch(`${server.url}/c/${link}`)
        .then((page) => page.text())
        .then(() => maker.look(link)),
    );

  async function sideBySide(name: string, tries: number, measure: typeof results, restMs = 0): Promise<Figures> {
    const costs: Record<keyof typeof links, number[]> = { fresh: [], full: [] };
    for (const turn of range(tries)) {
      await sleep(restMs);
      // Each goes first in turn.
      for (const kind of turn % 2 ? (['fresh', 'full'] as const) : (['full', 'fresh'] as const))
        costs[kind].push(await measure(links[kind]));
    }
    const [fresh, full] = [median(costs.fresh), median(costs.full)];
    return { [`${name}FreshMs`]: round(fresh, 1), [`${name}FullMs`]: round(full, 1) };
  }

  const figures = {
    runs: (await maker.look(links.full)).finished,
    streak: (await maker.look(links.full)).inside?.week?.streak ?? 0,
    ...(await sideBySide('newcomer', WARM_TRIES, newcomer)),
    ...(await sideBySide('results', WARM_TRIES, results)),
    ...(await sideBySide('coldNewcomer', COLD_TRIES, newcomer, IDLE_MS)),
  };
  await server.stop();
  return figures;
}
