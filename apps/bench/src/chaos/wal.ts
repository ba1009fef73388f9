import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import { alteredServer, startServer } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { range, sum } from '@flipnight/rules/lists';
import { COPY_TRIMMED_ROWS, readLog } from './site.ts';

const ROOMS = 8;

/** Writes flat out to a server that empties SQLite's write-ahead log at about every other commit, then checks the file. */
export async function runHarshWal(seconds: number): Promise<Record<string, number>> {
  const program = alteredServer(/wal_autocheckpoint = [^`]+/, 'wal_autocheckpoint = 8');
  const server = await startServer({ program, flags: ['--commands-per-second', '1000000'] });
  withDatabase(server.data, (db) => db.exec(COPY_TRIMMED_ROWS));
  const hosts = await Promise.all(range(ROOMS).map(() => new Client(server.url).host({ game: 'flip7' })));
  const time = AbortSignal.timeout(seconds * 1000);
  const receipts = await Promise.all(
    hosts.map(async (host) => {
      const stored: { id: string | null; seq: number }[] = [];
      while (!time.aborted) {
        const answer = await host.send({ type: 'chat', text: 'x'.repeat(150) });
        if ('seq' in answer) stored.push(answer);
        else await sleep(10);
      }
      host.close();
      return stored;
    }),
  );
  await server.stop('SIGKILL');
  const verdicts = withDatabase(server.data, (db) => db.prepare('PRAGMA integrity_check').raw().all().flat());
  const lost = await Promise.all(
    hosts.map(async ({ room }, index) => {
      const log = await readLog({ nodes: [server], redis: null, redisWires: [] }, room.id).catch(() => []);
      return receipts[index]?.filter(({ id, seq }) => log[seq - 1]?.id !== id).length ?? 0;
    }),
  );
  return { seconds, acknowledged: receipts.flat().length, lost: sum(lost), damaged: Number(String(verdicts) !== 'ok') };
}
