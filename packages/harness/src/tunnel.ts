import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Server } from './processes.ts';
import { freePort, SERVER, startServer, tempFolder } from './processes.ts';

export interface Tunnelled {
  readonly server: Server;
  /** Where the stand-in takes HTTPS, on loopback. */
  readonly port: number;
  pid(): number;
}

/** A server run with `--tunnel`, and nothing on its PATH but the stand-in for cloudflared. */
export async function startTunnelled(flags: readonly string[] = []): Promise<Tunnelled> {
  const [folder, port] = [tempFolder(), await freePort()];
  execFileSync(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'rsa:2048',
      '-nodes',
      '-subj',
      '/CN=stand-in',
      '-keyout',
      'key.pem',
      '-out',
      'cert.pem',
    ],
    { cwd: folder, stdio: 'ignore' },
  );
  const script = fileURLToPath(new URL('cloudflared.mjs', import.meta.url));
  writeFileSync(join(folder, 'cloudflared'), `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, {
    mode: 0o755,
  });
  const program = ['env', `PATH=${folder}`, `STAND_IN=${JSON.stringify({ port, folder })}`, process.execPath, SERVER];
  return {
    server: await startServer({ program, flags: ['--tunnel', ...flags] }),
    port,
    pid: () => Number(readFileSync(join(folder, 'pid'), 'utf8')),
  };
}

export const addressIn = ({ output }: Server): string => [...output.matchAll(/Public: +(\S+)/g)].at(-1)?.[1] ?? '';
