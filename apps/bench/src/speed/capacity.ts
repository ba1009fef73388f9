import { SEATS } from './contender.ts';
import { type Figures, forkClients, measure } from './load.ts';
import { repeat } from './runs.ts';
import type { Effort } from './scenarios.ts';
import { startFlipnight } from './servers.ts';

const URGENT_P99_MS = 50;
const PLAYERS = [2000, 4000, 5000, 6000, 8000, 10_000, 13_000, 16_000];

/**
 * The most players that one server holds with urgent moves' p99 under 50 ms. Half race at a move a second each, and half
 * play Flip 7. The first step that fails ends the climb.
 */
export async function capacity({ seconds }: Effort): Promise<Record<string, unknown>> {
  const server = await startFlipnight();
  const clients = forkClients();
  const steps: Record<string, Figures> = {};
  let held = 0;
  for (const players of PLAYERS) {
    const rooms = (players - held) / SEATS / 2;
    await clients.call('open', 'flipnight', [server.url], rooms);
    await clients.call('deal', server.url, rooms);
    const step = await repeat('capacity', 1, async () => ({
      [players]: await measure(clients, { nodes: [server], rate: players / 2 }, { warmUpSeconds: 4, seconds }),
    }));
    Object.assign(steps, step);
    if (!(Number(step[players]?.urgentP99Ms) < URGENT_P99_MS)) break;
    held = players;
  }
  clients.end();
  await server.stop();
  return { players: held, steps };
}
