import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import { startServer } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { flipHop } from '@flipnight/rules/flip-hop/game';
import type { State } from '@flipnight/rules/flip-hop/state';
import { range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { round } from '../report.ts';
import { SEATS } from './contender.ts';
import type { Figures } from './load.ts';

const ROOMS = 10;

/** A real game of four, each making the shortest solution at a person's uneven pace, sped up. Gives its tile moves. */
async function playGame(url: string, seed: number): Promise<{ moves: number; host: Client<State> }> {
  const random = seeded(seed);
  const host = await new Client<State>(url).host({ game: 'flip-hop', settings: { forfeits: 'inPerson' } });
  const racers = [
    host,
    ...(await Promise.all(range(SEATS - 1).map(() => new Client<State>(url).join(host.code, 'Racer')))),
  ];
  await host.send({ type: 'start' });
  let moves = 0;
  await Promise.all(
    racers.map(async (racer) => {
      await racer.until((state) => state);
      while (!racer.room.match?.result) {
        await sleep(50 + random(400));
        const plan = flipHop.botMove(racer.state, racer.seat, 3, 0);
        if (plan && 'seq' in (await racer.play(plan.move)) && 'cell' in plan.move) moves++;
      }
    }),
  );
  return { moves, host };
}

/** What ten finished games leave: their replays, which grow with each move, their rooms' snapshots, and the whole file. */
export async function stored(): Promise<Figures> {
  const sizeOf = async (server: Server): Promise<number> =>
    server.stop('SIGTERM').then(() => statSync(join(server.data, 'flipnight.db')).size);
  const empty = await sizeOf(await startServer());
  const server = await startServer();
  const games = await Promise.all(range(ROOMS).map((seed) => playGame(server.url, seed)));
  // Until the sweep has given the space back.
  await sleep(13_000);
  const bytes = (await sizeOf(server)) - empty;
  const moves = sum(games.map((game) => game.moves));
  const sizeIn = (column: string): number =>
    withDatabase(server.data, (db) => Number((db.prepare(`SELECT sum(length(${column}`).raw().get() as number[])[0]));
  const [replays, snapshots] = [sizeIn('data) + length(entry)) FROM replays'), sizeIn('snapshot)) FROM rooms')];
  return {
    moves,
    bytesPerMove: round(replays / moves, 1),
    snapshotBytesPerRoom: round(snapshots / ROOMS, 0),
    fileBytesPerMove: round(bytes / moves, 1),
  };
}
