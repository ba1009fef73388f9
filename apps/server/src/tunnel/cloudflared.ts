import type { ChildProcess } from 'node:child_process';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** It has this long to get an address that works. */
const START_MS = 60_000;
const RESTART_MS = 3000;

const ADDRESS = /\|\s+(https:\/\/[a-z0-9-]+\.trycloudflare\.com)\s+\|/;
const INSTALL = { darwin: 'brew install cloudflared', win32: 'winget install Cloudflare.cloudflared' } as Partial<
  Record<string, string>
>;

function missing(): Error {
  const how = INSTALL[process.platform] ?? 'get it from https://github.com/cloudflare/cloudflared/releases';
  return new Error(`--tunnel needs the cloudflared program. To install it: ${how}`);
}

interface TunnelOwner {
  /** Each run has a new address. */
  opened(url: string): void;
  lost(cause: string): void;
}

/** Runs a quick tunnel to a port on loopback, and again whenever it ends. Resolves, once it works, to the way to stop it. */
export async function runTunnel(port: number, owner: TunnelOwner): Promise<() => void> {
  // A file of its own, since ingress rules in the user's would override `--url`.
  const folder = mkdtempSync(join(tmpdir(), 'flipnight-tunnel-'));
  const config = join(folder, 'config.yml');
  writeFileSync(config, 'no-autoupdate: true\n');
  let child: ChildProcess | undefined;
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    // It may take 30 s over a SIGTERM, and a quick tunnel has nothing to save.
    child?.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }

  const run = (): Promise<void> =>
    new Promise((resolve, reject) => {
      // Left to itself it insists on QUIC, which many networks block.
      const started = spawn(
        'cloudflared',
        ['tunnel', '--config', config, '--no-autoupdate', '--protocol', 'http2', '--url', `http://127.0.0.1:${port}`],
        { stdio: ['ignore', 'ignore', 'pipe'] },
      );
      child = started;
      const patience = setTimeout(() => started.kill('SIGKILL'), START_MS).unref();
      let url: string | undefined;
      let isOpen = false;
      let cause = 'it gave no address that works';
      createInterface({ input: started.stderr }).on('line', (line) => {
        url ??= ADDRESS.exec(line)?.[1];
        if (/ ERR |^failed/i.test(line)) cause = line.slice(0, 300);
        if (isOpen || !url || !line.includes('Registered tunnel connection')) return;
        isOpen = true;
        clearTimeout(patience);
        owner.opened(url);
        resolve();
      });
      started.on('error', (error: NodeJS.ErrnoException) => reject(error.code === 'ENOENT' ? missing() : error));
      started.on('close', () => {
        clearTimeout(patience);
        if (isOpen) again('cloudflared ended');
        else reject(new Error(`The tunnel did not open: ${cause}`));
      });
    });

  function again(cause: string): void {
    if (isStopped) return;
    owner.lost(cause);
    setTimeout(() => isStopped || run().catch((error: Error) => again(error.message)), RESTART_MS).unref();
  }

  process.on('exit', stop);
  await run();
  return stop;
}
