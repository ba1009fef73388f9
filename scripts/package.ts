// Makes the download: Flipnight, a Node to run it, and their licences, in one folder.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { version } from '../package.json' with { type: 'json' };
import { fail, root } from './shell.mjs';

const SYSTEMS: Record<string, string> = { linux: 'linux', darwin: 'macos', win32: 'windows' };

const { values } = parseArgs({
  options: {
    node: { type: 'string' },
    'node-licence': { type: 'string' },
    platform: { type: 'string', default: process.platform },
    arch: { type: 'string', default: process.arch },
    cloudflared: { type: 'string' },
    'cloudflared-licence': { type: 'string' },
    out: { type: 'string', default: join(root, 'dist', 'downloads') },
  },
});
const { platform, arch } = values;
/** npm runs scripts at the project's root, wherever it was called from. */
const given = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
const system = SYSTEMS[platform] ?? fail(`--platform: expected one of ${Object.keys(SYSTEMS).join(', ')}.`);
if (!values.node && (platform !== process.platform || arch !== process.arch))
  fail('For another system, give its Node, 22.16 or later, with --node FILE.');
if (values.cloudflared && !values['cloudflared-licence'])
  fail('With --cloudflared, give its licence too, with --cloudflared-licence FILE.');

const node = realpathSync(values.node ? given(values.node) : process.execPath);
const nodeLicence = values['node-licence']
  ? given(values['node-licence'])
  : (['LICENSE', '../LICENSE', '../share/doc/nodejs/copyright', '../share/doc/node/LICENSE']
      .map((path) => join(dirname(node), path))
      .find(existsSync) ?? fail('Node’s licence is not beside it. Give it with --node-licence FILE.'));
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const hasOwnSqlite = values.node !== undefined || major >= 24 || (major === 22 && minor >= 16);

const name = `flipnight-${version}-${system}-${arch}`;
const staging = mkdtempSync(join(tmpdir(), 'flipnight-package-'));
const folder = join(staging, name);
const exe = platform === 'win32' ? '.exe' : '';

const put = (from: string, ...to: string[]): void =>
  cpSync(from, join(folder, ...to), { recursive: true, dereference: true });

function putProgram(from: string, as: string): void {
  put(from, 'runtime', as + exe);
  chmodSync(join(folder, 'runtime', as + exe), 0o755);
}

/** A package, and whatever it needs that is installed. */
function putPackage(dependency: string, from: string): void {
  const home = (createRequire(from).resolve.paths(dependency) ?? [])
    .map((path) => join(path, dependency))
    .find(existsSync);
  if (!home) return;
  const manifest = join(realpathSync(home), 'package.json');
  put(dirname(manifest), 'app', 'node_modules', dependency);
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
  for (const other of Object.keys({ ...dependencies, ...optionalDependencies })) putPackage(other, manifest);
}

for (const part of ['server', 'web']) put(join(root, 'dist', part), 'app', part);
writeFileSync(join(folder, 'app', 'package.json'), JSON.stringify({ type: 'module' }));
putProgram(node, 'node');
// A Node from Homebrew, conda or a Linux distribution is a small program that needs libraries of its own.
if (
  platform === process.platform &&
  arch === process.arch &&
  spawnSync(join(folder, 'runtime', `node${exe}`), ['--version']).status !== 0
)
  fail('That Node does not run once it has been copied. Give one from nodejs.org, with --node FILE.');
if (!hasOwnSqlite) putPackage('libsql', join(root, 'package.json'));
if (values.cloudflared) putProgram(given(values.cloudflared), 'cloudflared');
if (values['cloudflared-licence']) put(given(values['cloudflared-licence']), 'licences', 'cloudflared.txt');
const licences = {
  flipnight: 'LICENSE',
  node: nodeLicence,
  'server-libraries': 'dist/server/licences.txt',
  'page-libraries': 'dist/web/licences.txt',
  fonts: 'dist/web/font-licence.txt',
};
for (const [of, file] of Object.entries(licences)) put(resolve(root, file), 'licences', `${of}.txt`);
for (const page of ['game-night', 'hosting', 'operations'])
  put(join(root, 'docs', `${page}.md`), 'manual', `${page}.md`);

const sqlite = hasOwnSqlite ? 'node' : 'libsql';
const TOO_OLD = `Flipnight cannot run on this computer. It needs ${platform === 'darwin' ? 'macOS 13.5' : 'glibc 2.28'} or later, and the download for its processor.`;
const quiet = '--disable-warning=ExperimentalWarning';
if (platform === 'win32') {
  const lines = [
    '@echo off',
    'setlocal',
    `set FLIPNIGHT_SQLITE=${sqlite}`,
    `"%~dp0runtime\\node.exe" ${quiet} "%~dp0app\\server\\download.js" %*`,
    'set result=%errorlevel%',
    'rem After a double-click, the window would close on the reason.',
    'if not %result%==0 if "%~1"=="" pause',
    'exit /b %result%',
    '',
  ];
  writeFileSync(join(folder, 'Flipnight.cmd'), lines.join('\r\n'));
  // Smart App Control offers no way past its warning, so the step has to be where somebody who is stuck will see it.
  const help = [
    'Does Windows block Flipnight.cmd, with no "Run anyway"?',
    '',
    '1. Delete this folder.',
    '2. Right-click the zip file that you downloaded, and choose Properties.',
    '3. Tick Unblock, and then OK.',
    '4. Unpack the zip file again, and open Flipnight.cmd.',
    '',
  ];
  writeFileSync(join(folder, 'If Windows blocks Flipnight.txt'), help.join('\r\n'));
} else {
  // It uses nothing but the shell, so it needs no PATH.
  const lines = [
    '#!/bin/sh',
    `case $0 in */*) here=\${0%/*} ;; *) here=. ;; esac`,
    // A Mac blocks each program of a download apart, and says nothing of one that another has started.
    ...(platform === 'darwin' ? ['/usr/bin/xattr -d com.apple.quarantine "$here"/runtime/* 2>/dev/null'] : []),
    `"$here/runtime/node" --version >/dev/null || { echo '${TOO_OLD}' >&2; exit 1; }`,
    `FLIPNIGHT_SQLITE=${sqlite} exec "$here/runtime/node" ${quiet} "$here/app/server/download.js" "$@"`,
    '',
  ];
  writeFileSync(join(folder, platform === 'darwin' ? 'Flipnight.command' : 'flipnight'), lines.join('\n'), {
    mode: 0o755,
  });
}

const out = given(values.out);
const archive = join(out, name + (platform === 'win32' ? '.zip' : '.tar.gz'));
mkdirSync(out, { recursive: true });
if (platform === 'win32') {
  const files = readdirSync(staging, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(staging, path)).isFile(),
  );
  writeFileSync(
    archive,
    zipSync(Object.fromEntries(files.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(staging, path))]))),
  );
} else await create({ gzip: true, portable: true, file: archive, cwd: staging }, [name]);
rmSync(staging, { recursive: true });
console.log(archive);
