import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SERVER = join(ROOT, 'dist/server/main.js');

const running = new Set<ChildProcess>();
const folders: string[] = [];

/** Ends every process started from here, and deletes their folders. */
export function cleanUp(): void {
  for (const child of running) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
process.on('exit', cleanUp);

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'flipnight-'));
  folders.push(folder);
  return folder;
}

/** Ports and their guards lie above 10080, the last that browsers refuse, and below those of outgoing connections. */
const [FIRST_PORT, PORTS] = [11_000, 10_000];

/**
 * Free for both TCP and UDP, since Caddy takes both. A program may bind it late, or again after a restart,
 * so this process keeps a guard port open until it ends, which tells the others that the port is taken.
 */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + Math.floor(Math.random() * PORTS);
  const guard = createServer().unref();
  const [tcp, udp] = [createServer(), createSocket('udp4')];
  const opened = await once(guard.listen(port + PORTS, '127.0.0.1'), 'listening')
    .then(() => once(tcp.listen(port, '127.0.0.1'), 'listening'))
    .then(() => once(udp.bind(port, '127.0.0.1'), 'listening'))
    .catch(() => null);
  await Promise.all([once(tcp.close(), 'close'), once(udp.close(), 'close')]);
  return opened ? port : freePort();
}

/** A program that can be stopped, killed and started again on the same port. */
export class Daemon {
  output = '';
  readonly port: number;
  readonly #line: readonly string[];
  readonly #ready: RegExp;
  #child: ChildProcess | null = null;

  constructor(line: readonly string[], port: number, ready: RegExp) {
    this.#line = line;
    this.port = port;
    this.#ready = ready;
  }

  get pid(): number {
    const pid = this.#child?.pid;
    if (pid === undefined) throw new Error('It has not been started');
    return pid;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get isRunning(): boolean {
    return this.#child !== null && running.has(this.#child);
  }

  start(): Promise<this> {
    const [command = '', ...args] = this.#line;
    const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    this.output = '';
    running.add(child);
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (data) => {
          this.output = (this.output + data).slice(-100_000);
          if (this.#ready.test(this.output)) resolve(this);
        });
      }
      child.on('error', reject).on('close', () => {
        running.delete(child);
        reject(new Error(`${command} ended before it was ready:\n${this.output}`));
      });
    });
  }

  /** Resolves to its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const child = this.#child;
    if (!child || !this.isRunning) return null;
    child.kill(signal);
    const [code] = await once(child, 'exit');
    running.delete(child);
    return code;
  }
}

export interface ServerOptions {
  readonly flags?: readonly string[];
  readonly data?: string;
  /** Of its dice, so that a game goes the same way in every run. */
  readonly seed?: number;
  /** Whether it backs up as it does by default. That takes a process each time, which most tests can spare. */
  readonly backsUp?: boolean;
  /** What runs it, if not Node and the built server. */
  readonly program?: readonly string[];
}

/** Runs `flipnight backup` or the like to its end. */
export function runCommand(...args: string[]): Promise<{ status: number; output: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, [SERVER, ...args], (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), output: stdout + stderr }),
    ),
  );
}

export type Server = Daemon & { readonly data: string };

/** The built server, on loopback, in a process of its own. */
export async function startServer({
  flags = [],
  data = tempFolder(),
  seed = 1,
  backsUp = false,
  program = [process.execPath, '--import', new URL(`loaded-dice.mjs?seed=${seed}`, import.meta.url).href, SERVER],
}: ServerOptions = {}): Promise<Server> {
  const port = await freePort();
  const backups = backsUp ? [] : ['--daily-backups', '0'];
  const line = [...program, '--host', '127.0.0.1', '--port', String(port), '--data', data, ...backups, ...flags];
  return Object.assign(await new Daemon(line, port, /Flipnight is ready/).start(), { data });
}

/** A copy of the built package with one file changed, as a program for `startServer`. */
export function alteredRelease(file: string, alter: (text: string) => string): string[] {
  const release = tempFolder();
  for (const part of ['dist', 'package.json']) cpSync(join(ROOT, part), join(release, part), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(release, 'node_modules'));
  const original = readFileSync(join(release, file), 'utf8');
  const altered = alter(original);
  if (altered === original) throw new Error(`Nothing in ${file} was altered`);
  writeFileSync(join(release, file), altered);
  return [process.execPath, join(release, 'dist/server/main.js')];
}

/** The same, with the first match changed in whichever file of the server has it. */
export function alteredServer(pattern: RegExp, replacement: string): string[] {
  const files = readdirSync(join(ROOT, 'dist/server')).map((name) => `dist/server/${name}`);
  const file = files.find((path) => pattern.test(readFileSync(join(ROOT, path), 'utf8')));
  if (!file) throw new Error(`Nothing in the server matches ${pattern}`);
  return alteredRelease(file, (code) => code.replace(pattern, replacement));
}

export type RedisServer = Daemon & { readonly address: string };

export async function startRedis(
  fsync: 'always' | 'everysec' = 'always',
  more: Record<string, string | number> = {},
): Promise<RedisServer> {
  const port = await freePort();
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: tempFolder(),
    appendonly: 'yes',
    appendfsync: fsync,
    save: '',
    'repl-diskless-sync-delay': 0,
    ...more,
  };
  const line = [
    process.env.FLIPNIGHT_REDIS_SERVER ?? 'redis-server',
    ...Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
  ];
  return Object.assign(await new Daemon(line, port, /Ready to accept connections/).start(), {
    address: `redis://127.0.0.1:${port}`,
  });
}
