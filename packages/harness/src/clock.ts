import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVER, type Server, type ServerOptions, startServer, tempFolder } from './processes.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A server whose machine's clock can be set, so far ahead of the right time, whether or not it is running. */
export async function startWithClock(
  options: ServerOptions = {},
  startsAhead = 0,
): Promise<Server & { setClock(ahead: number): Promise<void> }> {
  const file = join(tempFolder(), 'ahead');
  writeFileSync(file, String(startsAhead));
  const preload = new URL(`wrong-clock.mjs?${new URLSearchParams({ file })}`, import.meta.url);
  const program = [process.execPath, '--import', preload.href, options.program?.at(-1) ?? SERVER];
  const server = await startServer({ ...options, program });
  return Object.assign(server, {
    async setClock(ahead: number) {
      writeFileSync(file, String(ahead));
      if (!server.isRunning) return;
      server.output = '';
      process.kill(server.pid, 'SIGUSR2');
      while (!server.output.includes(`clock ${ahead};`)) await sleep(5);
    },
  });
}
