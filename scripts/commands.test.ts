import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Client } from '../packages/harness/src/client.ts';
import { cleanUp, ROOT, startServer, tempFolder } from '../packages/harness/src/processes.ts';
import { strayNames } from './game-names.mjs';
import { upwardImports } from './layers.mjs';
import { manual, withLists } from './list-messages.ts';

import { nodeProblem } from './node-version.mjs';

afterAll(cleanUp);

const npm = (cwd, args, input) => execFileSync('npm', args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });

test('the packed tarball installs into an empty folder, and serves a game', { timeout: 180_000 }, async () => {
  const folder = tempFolder();
  const [{ filename }] = JSON.parse(npm(ROOT, ['pack', '--json', '--pack-destination', folder]));
  npm(folder, ['install', '--prefix', folder, '--no-audit', '--no-fund', '--ignore-scripts', join(folder, filename)]);
  expect(readdirSync(join(folder, 'node_modules/.bin'))).toEqual(['flipnight']);

  const server = await startServer({ program: [join(folder, 'node_modules/.bin/flipnight')] });
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(server.url)).text())[1];
  expect((await fetch(server.url + script)).status).toBe(200);
  const client = await new Client(server.url).host({ game: 'flip7', start: true });
  await client.until(({ news }) => news.count > 0).finally(() => client.close());
});

test('every recipe in the manual that trusts a proxy listens on loopback alone', () => {
  const recipes = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8').match(/flipnight .*--trust-proxy \d/g);
  expect(recipes).toHaveLength(3);
  expect(recipes.filter((line) => !line.includes('--host 127.0.0.1'))).toEqual([]);
});

test('every link in the manual leads to a file and a heading', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const anchorsOf = (file) =>
    readFileSync(file, 'utf8')
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)]
        .filter(([, path, anchor]) => {
          const file = path ? join(ROOT, page, '..', path) : join(ROOT, page);
          return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
        })
        .map(([link]) => `${page} ${link}`),
    );
  expect(broken).toEqual([]);
});

test('the referee reads a file as an editor saves it, and goes on after a bad line', () => {
  const [line] = readFileSync(join(ROOT, 'packages/rules/cases/flip7-cases.jsonl'), 'utf8').split('\n');
  const printed = npm(ROOT, ['run', '--silent', 'referee'], `\ufeff${line}\r\n\r\n{oops\r\n${line}`).trim().split('\n');
  const result = JSON.parse(line).expect;
  expect(printed.map((each) => JSON.parse(each))).toEqual([
    result,
    { error: expect.stringContaining('not JSON') },
    result,
  ]);
});

test('a browser that is not where the setting says fails the tests, with the reason', () => {
  const env = { ...process.env, FLIPNIGHT_CHROMIUM: join(tempFolder(), 'missing') };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/run.mjs', 'test'], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toEqual(expect.stringContaining('does not exist'));
});

test('the bot in the manual plays a game to its end', async () => {
  const folder = tempFolder();
  writeFileSync(
    join(folder, 'bot.mjs'),
    /```js\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8'))[1],
  );
  symlinkSync(join(ROOT, 'packages/harness/node_modules'), join(folder, 'node_modules'));
  const server = await startServer({ flags: ['--public-url', 'http://127.0.0.1/games'] });
  const host = await new Client(server.url, { path: '/games/socket.io' }).host({
    game: 'flip7',
    settings: { pace: 'fast', target: 1, turnSeconds: 0 },
  });
  const bot = spawn(process.execPath, ['bot.mjs', `${server.url}/games/r/${host.code}`], {
    cwd: folder,
    stdio: 'inherit',
  });
  const ended = once(bot, 'exit');
  onTestFinished(() => {
    bot.kill();
    host.close();
  });
  await host.until((_, room) => room.people[1]?.nodes.length);
  await host.send({ type: 'role', person: host.you, role: 'spectator' });
  await host.send({ type: 'start' });
  expect(await ended).toEqual([0, null]);
  await host.until((_, room) => room.past[0]?.lines.some(({ name, place }) => name === 'Robot' && place === 1));
});

test('a Node that will not do is told which will', () => {
  const works = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'].filter(
    (version) => !nodeProblem(version),
  );
  expect(works).toEqual(['20.19.0', '22.12.0', '24.0.0']);
  expect(nodeProblem('22.11.0')).toMatch(/20\.19.*22\.12.*22\.11\.0/);
});

test('the manual’s lists of messages are those of the schemas', () => {
  const unpadded = (page) => page.replace(/ +/g, ' ').replace(/-{3,}/g, '---');
  expect(unpadded(manual()), 'Run: npx tsx scripts/list-messages.ts').toBe(unpadded(withLists(manual())));
});

test.each([
  ['apps/web/src/words/languages.ts', 'Portuguese', 0],
  ['apps/web/src/ui/a.ts', 'useTugWords', 1],
  ['apps/web/src/ui/a.ts', 'flip7Module, FLIP_HOP_WORDS', 2],
  ['packages/room/src/match/playing.ts', "game === 'flip-hop'", 1],
  ['apps/web/src/words/en.ts', 'In Flip Hop and FLIP_7', 2],
  ['apps/web/src/games/flip-hop/Rules.tsx', 'Flip Hop, but not Flip 7', 1],
  ['apps/web/src/app/registry.ts', 'flipHop, flip7', 0],
])('in %s, “%s” holds %i names of games that do not belong there', (path, text, strays) => {
  expect(strayNames(['flip7', 'flip-hop', 'tug'], path, text)).toHaveLength(strays);
});

test.each([
  ['packages/room/src/core/ledger.ts', '../plan/planning.ts', 1],
  ['packages/room/src/core/ledger.ts', '../features.ts', 1],
  ['packages/room/src/plan/planning.ts', '../core/ledger.ts', 0],
  ['packages/room/src/new/feature.ts', '../core/ledger.ts', 1],
  ['apps/web/src/screens/match/Game.tsx', '../room/Menu.tsx', 1],
  ['apps/web/src/ui/Dialog.tsx', '../session/client.ts', 1],
])('the linter’s complaints about %s importing %s: %i', (path, imported, complaints) =>
  expect(upwardImports(path, `import { it } from '${imported}';`)).toHaveLength(complaints),
);
