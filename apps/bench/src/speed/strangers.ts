import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import type { State } from '@flipnight/rules/flip-hop/state';
import { item, range } from '@flipnight/rules/lists';
import { percentile } from '../report.ts';
import { SEATS } from './contender.ts';
import { type Figures, forkClients } from './load.ts';
import { repeat } from './runs.ts';
import type { Effort } from './scenarios.ts';
import { startFlipnight } from './servers.ts';

const MOVES_A_SECOND = 80;
const PASSERS_BY = 1500;
const WARM_UP_SECONDS = 2;
const SECONDS = 10;

/** A race in a room whose chat is full, so that each welcome is large. */
async function racersAt(url: string): Promise<Client<State>[]> {
  const host = await new Client<State>(url).host({ game: 'flip-hop', settings: { roundSeconds: 0 } });
  const rivals = await Promise.all(range(SEATS - 1).map(() => new Client<State>(url).join(host.code, 'Racer')));
  for (const _ of range(5)) {
    const talker = new Client(url, { secret: host.secret });
    await talker.enter(host.code);
    for (const _ of range(8)) await talker.send({ type: 'chat', text: '🐌'.repeat(200) });
    talker.close();
  }
  await host.send({ type: 'start' });
  await host.play({ type: 'flipObjective', round: 1 });
  await host.until(({ phase }) => phase.is === 'race');
  return [host, ...rivals];
}

/** Moves on a fixed schedule, and gives the delay until each was answered. */
async function race(racers: readonly Client<State>[]): Promise<number[]> {
  const began = performance.now();
  const delays: Promise<number>[] = [];
  for (const turn of range((WARM_UP_SECONDS + SECONDS) * MOVES_A_SECOND)) {
    await sleep(began + (turn * 1000) / MOVES_A_SECOND - performance.now());
    const sent = performance.now();
    const move = { type: 'flip', cell: turn % 9, round: 1, act: Math.floor(turn / SEATS) };
    delays.push(
      item(racers, turn % SEATS)
        .play(move)
        .then((answer) => ('seq' in answer ? performance.now() - sent : Number.POSITIVE_INFINITY)),
    );
  }
  return (await Promise.all(delays)).slice(WARM_UP_SECONDS * MOVES_A_SECOND);
}

/** Four racers, while watchers come and go. */
export const strangers = ({ runs }: Effort): Promise<Record<string, Figures>> =>
  repeat('strangers', runs, async () => {
    const server = await startFlipnight();
    const racers = await racersAt(server.url);
    const others = forkClients();
    await others.call('giveWay');
    const watch = item(racers, 0).room.links?.watch ?? '';
    const [delays, welcomed] = await Promise.all([
      race(racers),
      others.call('comeAndGo', server.url, watch, PASSERS_BY, WARM_UP_SECONDS, SECONDS),
    ]);
    others.end();
    for (const racer of racers) racer.close();
    await server.stop();
    return { flipnight: { p50Ms: percentile(delays, 0.5), p99Ms: percentile(delays, 0.99), welcomed } };
  });
