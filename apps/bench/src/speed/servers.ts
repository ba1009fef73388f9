import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Daemon, freePort, SERVER, type Server, type ServerOptions, startServer } from '@flipnight/harness/processes';
import { sum } from '@flipnight/rules/lists';
import { progress } from '../report.ts';
import { type Contender, peerFile } from './contender.ts';

function installPeers(): void {
  const cwd = fileURLToPath(new URL('../../peers', import.meta.url));
  if (existsSync(`${cwd}/node_modules/.package-lock.json`)) return;
  progress('Installing the peers…');
  const args = ['install', '--prefix', cwd, '--no-audit', '--no-fund'];
  if (spawnSync('npm', args, { cwd, stdio: ['ignore', 2, 2] }).status !== 0)
    throw new Error('The peers could not be installed');
}

/** The shipped server. Two limits are raised, since every room comes from one address, and `capacity` passes the usual number. */
export const startFlipnight = ({ flags = [], ...options }: ServerOptions = {}): Promise<Server> =>
  startServer({
    program: [process.execPath, SERVER],
    ...options,
    flags: ['--rooms-per-hour', '100000', '--max-sockets', '20000', ...flags],
  });

export async function startContender(contender: Contender): Promise<Daemon> {
  if (contender === 'flipnight') return startFlipnight();
  installPeers();
  const port = await freePort();
  return new Daemon(
    ['env', 'NODE_ENV=production', process.execPath, fileURLToPath(peerFile(contender, 'server.mjs')), String(port)],
    port,
    /peer ready/,
  ).start();
}

/** How long its threads have run so far, in the kernel too. */
export const cpuUs = ({ pid }: { readonly pid: number }): number =>
  sum(
    readdirSync(`/proc/${pid}/task`).map((thread) =>
      Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10),
    ),
  ) / 1000;

export const rssMb = ({ pid }: Daemon): number =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
