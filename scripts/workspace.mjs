import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, root } from './shell.mjs';

const PNPM = 'pnpm@10.34.10';
const BUILD_INPUTS = [
  'packages/rules',
  'packages/protocol',
  'packages/room',
  'packages/client',
  'apps/server',
  'apps/web',
];

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.name !== 'node_modules' && !entry.name.endsWith('.test.ts'))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/**
 * Does the work unless the stamp shows that it was done for these very inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} work
 */
function unlessFresh(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}

export function install() {
  // pnpm leaves out binaries that are not for the Node and the system that run it, and never comes back for them.
  const stamp = `node_modules/.flipnight-installed-${process.platform}-${process.arch}`;
  if (!existsSync(join(root, stamp))) rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  unlessFresh(stamp, ['pnpm-lock.yaml'], () => {
    // Flags given to an outer npm arrive as settings, and would turn this into a dry, global or partial install.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(dry_run|global|json|omit|prefix)$/i.test(name),
    );
    const args = ['--yes', PNPM, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false'];
    if (!attempt('npx', args, { env: { ...Object.fromEntries(inherited), CI: 'true' } })) {
      fail('Flipnight could not install its dependencies. Check the network, then try again.');
    }
  });
}

export function build() {
  unlessFresh('dist/.built', ['package.json', 'pnpm-lock.yaml', ...BUILD_INPUTS.flatMap(filesIn)], () => {
    console.error('Building Flipnight…');
    /** @param {string} app @param {string[]} args */
    const bundle = (app, args) =>
      attempt(process.execPath, args, {
        cwd: join(root, 'apps', app),
        env: { ...process.env, NODE_ENV: 'production' },
        stdio: ['ignore', 'ignore', 2],
      });
    const built =
      bundle('web', ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']) &&
      bundle('server', ['node_modules/rolldown/bin/cli.mjs', '--config']);
    if (!built) fail('Flipnight could not be built.');
  });
}
