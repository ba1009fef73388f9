import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail, root } from './shell.mjs';

export const PLAYWRIGHT = 'e2e/node_modules/@playwright/test/cli.js';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Where programs from conda-forge go. */
const TOOLS = join(root, 'node_modules/.tools');
const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @param {string[]} names @returns {string | undefined} */
function onPath(names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', join(TOOLS, 'bin')];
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

/** @param {string} name @param {string} [folder] @returns {boolean} */
function condaInstall(name, folder = TOOLS) {
  const conda = onPath(['micromamba', 'mamba', 'conda']);
  return (
    !!conda && attempt(conda, ['create', '-q', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', name])
  );
}

/**
 * Leaves a program's path in an environment variable, for the tests to read.
 * @param {string} setting @param {() => string | undefined} find @param {(() => boolean)[]} installers @param {string} advice
 * @param {boolean} [isRequired] if not, the tests that need it are skipped
 */
function provide(setting, find, installers, advice, isRequired = true) {
  const given = process.env[setting];
  if (given && !existsSync(given)) fail(`${setting} is ${given}, which does not exist.`);
  let path = given || find();
  for (const installer of installers) if (!path && installer()) path = find();
  if (path) process.env[setting] = path;
  else if (isRequired) fail(`${advice}, or set ${setting} to its path.`);
  else console.error(`${advice}, or set ${setting} to its path. Until then, its tests are skipped.`);
}

const IN_CI = Boolean(process.env.CI);

/** @param {string} setting @param {string[]} names @param {string} debian @param {string} purpose */
function provideFromDebian(setting, names, debian, purpose) {
  const advice = `${purpose} needs ${names[0]}. On Debian, run "sudo apt-get install ${debian}"`;
  provide(setting, () => onPath(names), [() => aptInstall([debian])], advice, IN_CI);
}

export function provideProxies() {
  provideFromDebian('FLIPNIGHT_CADDY', ['caddy'], 'caddy', 'Testing under a path');
  provideFromDebian('FLIPNIGHT_NGINX', ['nginx'], 'nginx-light', 'Testing deploy/nginx.conf');
}

/** Firefox and WebKit, with their WebDriver servers. */
export function provideEngines() {
  provide(
    'FLIPNIGHT_FIREFOX',
    () => onPath(['firefox-esr', 'firefox']) ?? (existsSync(MAC_FIREFOX) ? MAC_FIREFOX : undefined),
    [() => aptInstall(['firefox-esr'])],
    'Testing in Firefox needs Firefox. Install it',
    IN_CI,
  );
  provide(
    'FLIPNIGHT_GECKODRIVER',
    () => onPath(['geckodriver']),
    [() => condaInstall('geckodriver'), () => attempt('brew', ['install', 'geckodriver'])],
    'Testing in Firefox needs geckodriver. Install it from conda-forge or Homebrew',
    IN_CI,
  );
  provideFromDebian(
    'FLIPNIGHT_WEBKIT_DRIVER',
    ['WebKitWebDriver'],
    'webkit2gtk-driver',
    'Testing in WebKit, on Linux,',
  );
  provideFromDebian('FLIPNIGHT_XVFB', ['Xvfb'], 'xvfb', 'Testing in WebKit, on Linux,');
}

/** @param {string} debian the build to prefer, by its name on Debian */
function provideChromium(debian) {
  provide(
    'FLIPNIGHT_CHROMIUM',
    () => onPath([debian, ...BROWSERS]) ?? (existsSync(MAC_CHROME) ? MAC_CHROME : playwrightBrowser()),
    [
      () => aptInstall([debian, 'fonts-noto-color-emoji']),
      () => attempt(process.execPath, [PLAYWRIGHT, 'install', 'chromium']),
    ],
    'Chrome or Chromium is needed. Run "sudo apt-get install chromium" or "npx playwright install chromium"',
  );
}

export const provideBrowser = () => provideChromium('chromium');

/** Chromium with no window's parts, in which the browser tests take a quarter less time. */
export const provideLightBrowser = () => provideChromium('chromium-headless-shell');

export function provideRedis() {
  provide(
    'FLIPNIGHT_REDIS_SERVER',
    () => onPath(['redis-server']),
    [() => aptInstall(['redis-server']), () => attempt('brew', ['install', 'redis'])],
    'Redis is needed. Run "sudo apt-get install redis-server" or "brew install redis"',
  );
}

/** The download runs on Node's own SQLite, which Node 20 lacks. */
export function provideLaterNode() {
  const folder = join(root, 'node_modules/.later-node');
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const hasOwnSqlite = major >= 24 || (major === 22 && minor >= 16);
  provide(
    'FLIPNIGHT_LATER_NODE',
    () => (hasOwnSqlite ? process.execPath : [join(folder, 'bin/node')].find((path) => existsSync(path))),
    [() => condaInstall('nodejs=24', folder)],
    'Testing on Node’s own SQLite needs Node 22.16 or later. Install it',
    IN_CI,
  );
}
