import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const ADDRESS = /\|\s+(https:\/\/[a-z0-9-]+\.trycloudflare\.com)\s+\|/;
const ASK_MS = 2000;

/** Why a run gave no tunnel: there is no such program, the system will not run it, the network will not let it out, the service has had too many requests, or anything else. */
export class TunnelFailure extends Error {
  readonly why: 'missing' | 'blocked' | 'firewall' | 'tooOften' | 'failed';

  constructor(why: TunnelFailure['why'], message: string) {
    super(message);
    this.why = why;
  }
}

const INSTALL: Partial<Record<string, string>> = {
  darwin: 'brew install cloudflared',
  win32: 'winget install Cloudflare.cloudflared',
};

function missing(): TunnelFailure {
  const how = INSTALL[process.platform] ?? 'get it from https://github.com/cloudflare/cloudflared/releases';
  return new TunnelFailure('missing', `--tunnel needs the cloudflared program. To install it: ${how}`);
}

const blocked = (): TunnelFailure =>
  new TunnelFailure('blocked', 'This computer would not run cloudflared. Allow it in the system’s security settings.');

/** One run of the program, which has one address. */
export interface Run {
  /** Once the service has taken the connection. The name does not resolve for some seconds more. */
  readonly registered: Promise<string>;
  readonly hasEnded: boolean;
  /** It can outlive its tunnel, and says so only when asked. */
  isReady(): Promise<boolean>;
  stop(): void;
}

/** Runs a quick tunnel to a port on loopback. It answers on `metricsPort`, which must be free. */
export function runCloudflared(program: string, port: number, metricsPort: number): Run {
  // A file of its own, since ingress rules in the user's would override `--url`.
  const folder = mkdtempSync(join(tmpdir(), 'flipnight-tunnel-'));
  const config = join(folder, 'config.yml');
  writeFileSync(config, 'no-autoupdate: true\n');
  const metrics = `127.0.0.1:${metricsPort}`;
  // Left to itself it insists on QUIC, which many networks block.
  const args = [
    'tunnel',
    '--config',
    config,
    '--no-autoupdate',
    '--protocol',
    'http2',
    '--metrics',
    metrics,
    '--url',
    `http://127.0.0.1:${port}`,
  ];
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true });
  let hasEnded = false;

  function stop(): void {
    process.off('exit', stop);
    // It may take 30 s over a SIGTERM, and a quick tunnel has nothing to save.
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', stop);

  const registered = new Promise<string>((resolve, reject) => {
    let url: string | undefined;
    let cause = 'it gave no address that works';
    let [isTooOften, isShutIn, hasSpoken] = [false, false, false];
    createInterface({ input: child.stderr }).on('line', (line) => {
      hasSpoken = true;
      isShutIn ||= / ERR .*:7844\b/.test(line);
      url ??= ADDRESS.exec(line)?.[1];
      if (/ ERR |^failed/i.test(line)) cause = line.slice(0, 300);
      isTooOften ||= /429 Too Many|status(_code)?[=: "]+429|error code: 1015/i.test(line);
      if (url && line.includes('Registered tunnel connection')) resolve(url);
    });
    child.on('error', (error: NodeJS.ErrnoException) => reject(error.code === 'ENOENT' ? missing() : blocked()));
    child.on('close', () => {
      hasEnded = true;
      if (isTooOften)
        reject(new TunnelFailure('tooOften', 'Cloudflare has had too many requests for a tunnel from here (429).'));
      // A Mac kills a program that it blocks before that has said a word.
      else if (!hasSpoken && child.signalCode && !child.killed) reject(blocked());
      else if (isShutIn) reject(new TunnelFailure('firewall', 'The tunnel did not open: it needs outbound port 7844.'));
      else reject(new TunnelFailure('failed', `The tunnel did not open: ${cause}`));
    });
  });

  return {
    registered,
    stop,
    get hasEnded() {
      return hasEnded;
    },
    isReady: () =>
      fetch(`http://${metrics}/ready`, { signal: AbortSignal.timeout(ASK_MS) }).then(
        ({ ok }) => ok,
        () => false,
      ),
  };
}
