import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import { DAY, HOUR, startWithClock } from '@flipnight/harness/clock';
import { withDatabase } from '@flipnight/harness/staging';
import type { Commit } from '@flipnight/protocol/room';
import { item, range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { progress } from '../report.ts';
import { audit } from './audit.ts';
import { ChaosPlayer } from './player.ts';
import { GAMES_PLAYED, RECOVERY_MS } from './run.ts';
import { COPY_TRIMMED_ROWS, readLog } from './site.ts';

/** How far ahead of the right time the clock is set, in turn. */
const SETTINGS = [-HOUR, DAY, 400 * DAY, 0, -9000 * DAY, 0, 10_000, -10_000, 9 * HOUR, 0, -DAY, 4 * DAY];
const ROOMS = 4;

/** Whether the room does something by its own timer, which a stopped clock would not. */
function ticks({ client }: ChaosPlayer): Promise<boolean> {
  return new Promise((resolve) => {
    const hear = ({ by, events }: Commit): unknown => !by && events.some(({ type }) => type === 'played') && end(true);
    const timer = setTimeout(() => end(false), RECOVERY_MS);
    function end(did: boolean): void {
      clearTimeout(timer);
      client.off('commit', hear);
      resolve(did);
    }
    client.on('commit', hear);
  });
}

/** Sets the machine's clock this way and that during play, and kills the server after every third time. */
export async function runClock(jumps: number, seed: number): Promise<Record<string, number>> {
  const random = seeded(seed);
  const server = await startWithClock({ backsUp: true });
  withDatabase(server.data, (db) => db.exec(COPY_TRIMMED_ROWS));
  async function open(index: number): Promise<Client> {
    const host = await new Client(server.url).host(item(GAMES_PLAYED, index % GAMES_PLAYED.length));
    await host.send({ type: 'options', options: { keep: index % 4 < 2 } });
    await host.send({ type: 'addBot', level: 3 });
    return host;
  }
  const hosts = await Promise.all(range(ROOMS).map(open));
  const idle = await Promise.all([0, 2].map(open));
  for (const host of idle) host.close();
  const players = hosts.map((host) => new ChaosPlayer(host, random));
  for (const player of players) void player.run();
  await Promise.all(players.map(ticks));

  let stuck = 0;
  for (const jump of range(jumps)) {
    const ahead = item(SETTINGS, jump % SETTINGS.length);
    await server.setClock(ahead);
    if (jump % 3 === 2) {
      await sleep(random(1500));
      await server.stop('SIGKILL');
      await server.start();
    }
    // What was already on its way proves nothing.
    await sleep(300);
    const frozen = (await Promise.all(players.map(ticks))).filter((did) => !did).length;
    if (frozen) progress(`${frozen} rooms froze with the clock ${ahead} ms ahead`);
    stuck += frozen;
  }
  await server.setClock(0);
  const returns = await Promise.all(idle.map(({ secret, code }) => new Client(server.url, { secret }).enter(code)));
  for (const player of players) player.stop();
  await sleep(500);
  for (const host of hosts) host.close();
  await server.stop('SIGTERM');

  const site = { nodes: [server], redis: null, redisWires: [] };
  const logs = await Promise.all(hosts.map(({ room }) => readLog(site, room.id)));
  const findings = logs.map((log, index) => audit([item(players, index)], log));
  const wiped = logs.flat().filter(({ events }) => events.some(({ type }) => type === 'cleared')).length;
  return {
    jumps,
    acknowledged: sum(findings.map(({ acknowledged }) => acknowledged)),
    lost: sum(findings.map(({ lost }) => lost)) + wiped + returns.filter((reply) => 'refused' in reply).length,
    stuck,
  };
}
