import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail, root } from './shell.mjs';

export const PLAYWRIGHT = 'e2e/node_modules/@playwright/test/cli.js';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @param {string[]} names @returns {string | undefined} */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Installs system packages where that takes no password. @param {string[]} packages @returns {boolean} */
function aptInstall(packages) {
  if (!onPath(['apt-get'])) return false;
  /** @param {string[]} args */
  const apt = (args) => {
    const line = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    return process.getuid?.() === 0 ? attempt('env', line) : attempt('sudo', ['-n', 'env', ...line]);
  };
  return apt(['update']) && apt(['install', '-y', '--no-install-recommends', ...packages]);
}

/** @returns {string | undefined} */
function playwrightBrowser() {
  const ask = 'require("@playwright/test").chromium.executablePath()';
  const path = execFileSync(process.execPath, ['-p', ask], { cwd: join(root, 'e2e'), encoding: 'utf8' }).trim();
  return existsSync(path) ? path : undefined;
}

/**
 * Leaves a program's path in an environment variable, for the tests to read.
 * @param {string} setting @param {() => string | undefined} find @param {(() => boolean)[]} installers @param {string} advice
 */
function provide(setting, find, installers, advice) {
  const given = process.env[setting];
  if (given && !existsSync(given)) fail(`${setting} is ${given}, which does not exist.`);
  let path = given || find();
  for (const installer of installers) if (!path && installer()) path = find();
  process.env[setting] = path ?? fail(`${advice}, or set ${setting} to its path.`);
}

export function provideBrowser() {
  provide(
    'FLIPNIGHT_CHROMIUM',
    () => onPath(BROWSERS) ?? (existsSync(MAC_CHROME) ? MAC_CHROME : playwrightBrowser()),
    [
      () => aptInstall(['chromium', 'fonts-noto-color-emoji']),
      () => attempt(process.execPath, [PLAYWRIGHT, 'install', 'chromium']),
    ],
    'Chrome or Chromium is needed. Run "sudo apt-get install chromium" or "npx playwright install chromium"',
  );
}

export function provideRedis() {
  provide(
    'FLIPNIGHT_REDIS_SERVER',
    () => onPath(['redis-server']),
    [() => aptInstall(['redis-server']), () => attempt('brew', ['install', 'redis'])],
    'Redis is needed. Run "sudo apt-get install redis-server" or "brew install redis"',
  );
}
