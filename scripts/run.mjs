// What the npm scripts do. It needs only Node, and fetches the rest.
import { allStrayNames } from './game-names.mjs';
import { allUpwardImports } from './layers.mjs';
import { nodeProblem } from './node-version.mjs';
import {
  PLAYWRIGHT,
  provideBrowser,
  provideEngines,
  provideLaterNode,
  provideLightBrowser,
  provideProxies,
  provideRedis,
} from './programs.mjs';
import { fail, node } from './shell.mjs';
import { build, install } from './workspace.mjs';

const [name = '', ...flags] = process.argv.slice(2);

const VITEST = 'node_modules/vitest/vitest.mjs';
/** These run a second time, on the SQLite that the download uses. */
const ON_NODES_SQLITE = [
  'store/sqlite',
  'store/store.test',
  'damage/anywhere',
  'server/src/formats',
  '-t',
  '^(?!the (redis|cluster) store)',
];

/** @param {string} file */
const source = (file) => node(['--import', 'tsx', file, ...flags]);

/** @type {Record<string, { needs: (() => void)[], run?: () => Promise<unknown> }>} */
const tasks = {
  build: { needs: [install, build] },
  // pnpm runs `prepare` after each install; only npm's packing and git installs need a build from it.
  prepare: { needs: process.env.npm_config_user_agent?.startsWith('pnpm') ? [] : [install, build] },
  // In this process, so that a signal sent to it reaches the server itself.
  start: {
    needs: [install, build],
    run: () => {
      process.argv.splice(2, 1);
      // Some shells die of the signal that npm passes on, and would leave the server running alone.
      const { ppid } = process;
      setInterval(() => process.ppid !== ppid && process.emit('SIGTERM'), 250).unref();
      return import(new URL('../dist/server/main.js', import.meta.url).href);
    },
  },
  dev: {
    needs: [install, build],
    run: () =>
      Promise.all([
        node(['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'apps/server/src/main.ts', ...flags]),
        node(['apps/web/node_modules/vite/bin/vite.js', 'apps/web', '--host']),
      ]),
  },
  lint: {
    needs: [install],
    run: async () => {
      await node(['node_modules/@biomejs/biome/bin/biome', 'check', '--error-on-warnings', ...flags]);
      const strays = [...allStrayNames(), ...allUpwardImports()];
      if (strays.length > 0) fail(strays.join('\n'));
      await node(['node_modules/knip/bin/knip.js', '--no-progress']);
    },
  },
  typecheck: { needs: [install], run: () => node(['node_modules/typescript/bin/tsc', ...flags]) },
  test: {
    needs: [install, build, provideLightBrowser, provideRedis, provideProxies, provideEngines, provideLaterNode],
    run: async () => {
      await node([VITEST, 'run']);
      const later = process.env.FLIPNIGHT_LATER_NODE;
      if (later) await node([VITEST, 'run', ...ON_NODES_SQLITE], later, { FLIPNIGHT_SQLITE: 'node' });
      await node([PLAYWRIGHT, 'test', '--config', 'e2e']);
    },
  },
  package: { needs: [install, build], run: () => source('scripts/package.ts') },
  referee: { needs: [install], run: () => source('apps/bench/src/referee/main.ts') },
  arena: { needs: [install], run: () => source('apps/bench/src/arena/main.ts') },
  chaos: { needs: [install, build, provideRedis], run: () => source('apps/bench/src/chaos/main.ts') },
  gallery: { needs: [install, build, provideBrowser], run: () => source('apps/bench/src/gallery/main.ts') },
  fuzz: { needs: [install, build], run: () => source('apps/bench/src/fuzz/main.ts') },
  bench: { needs: [install, build, provideBrowser, provideRedis], run: () => source('apps/bench/src/speed/main.ts') },
};

const problem = nodeProblem(process.versions.node);
if (problem) fail(problem);
const task = tasks[name] ?? fail(`Unknown task "${name}". Tasks: ${Object.keys(tasks).join(', ')}.`);
for (const need of task.needs) need();
await task.run?.();
