import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { alteredRelease, startServer } from '@flipnight/harness/processes';
import { Wire } from '@flipnight/harness/wire';
import { solve } from '@flipnight/rules/flip-hop/par';
import { hurried } from './support/clock.ts';
import { byMouse, names, objective, tiles } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import {
  button,
  chooseGame,
  confirm,
  expect,
  fromMenu,
  hand,
  log,
  openSettings,
  playAlone,
  test,
  winner,
} from './support/party.ts';

test.use({ serviceWorkers: 'allow' });

const SNAILS = ['Disco', 'Tango', 'Waltz', 'Pogo', 'Tutu', 'Robo'];
const faceOf = (name) =>
  'ABCDEF'[SNAILS.indexOf(name.split(',')[0])] + ['up', 'right', 'down', 'left'].indexOf(name.split(' ').at(-1));
const rooms = (page) => page.getByRole('list', { name: 'Your rooms' }).getByRole('link');
const isKept = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

/** Solves the race from the screen alone: the snails, and the folds that show what is beneath. */
async function copyByEye(page, facing) {
  await expect(objective(page)).toHaveCount(9);
  const beneath = await tiles(page).evaluateAll((all) =>
    all.map((tile) => tile.querySelector('[data-beneath]').dataset.beneath),
  );
  const grid = (await names(tiles(page))).map(faceOf).map(([snail, turn], cell) => snail + beneath[cell] + turn);
  for (const move of solve(grid, (await names(objective(page))).map(faceOf), facing)) await byMouse(page, move);
  await button(page, 'Claim').click();
  await expect(objective(page)).toHaveCount(0);
}

/** Loads the home page once, stops the server, and reloads. Its clock can be hurried. */
async function offline(party) {
  party.expectsOutages = true;
  const page = await party.open('/', {
    viewport: { width: 1280, height: 800 },
    prepare: (opening) => opening.clock.install(),
  });
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await isKept(page);
  await party.server.stop();
  await page.reload();
  return page;
}

test('with the server stopped, Race to 200 is played to its end, through a reload, its best is listed, and both dailies start', async ({
  party,
}) => {
  const page = await offline(party);
  await playAlone(page, 'Race to 200 alone');
  await expect(button(page, 'Hit')).toBeEnabled({ timeout: 60_000 });

  const held = await hand(page).textContent();
  await page.reload();
  await expect(hand(page)).toHaveText(held);
  await hurried(page, playFlip7(page));
  const result = await page.getByText(/^Reached 200 in \d+ rounds$/).textContent();
  await fromMenu(page, 'Home', 'link');
  await button(page, 'Play alone').click();
  await expect(page.getByRole('list', { name: 'Your bests' })).toContainText(result);
  await button(page, 'Close').click();
  for (const [path, first] of Object.entries({ '/daily': 'Hit', '/daily/flip-hop': 'Flip the objective' })) {
    await page.goto(new URL(path, page.url()).href);
    await button(page, 'Play').click();
    await expect(button(page, first)).toBeVisible();
  }
  await page.getByRole('link', { name: 'Home' }).click();
  await rooms(page).click();
  await expect(winner(page)).toHaveText('Ann wins');
  await button(page, 'Review').click();
  await page.goto(await page.getByRole('link', { name: 'Watch the replay' }).evaluate(({ href }) => href));
  await expect(log(page)).toContainText('Ann draws');
});

test('with the server stopped, a Flip Hop solo is won, and a time trial starts', async ({ party }) => {
  const page = await offline(party);
  await playAlone(page, 'Solo, for ages 4 and up');
  for (let card = 0; card < 3; card++) {
    await hurried(page, expect(objective(page)).toHaveCount(9));
    if (card === 1) await page.reload();
    await copyByEye(page, false);
  }
  await expect(winner(page)).toHaveText('Ann wins');
  await fromMenu(page, 'Home', 'link');
  await playAlone(page, 'Flip Hop time trial');
  await hurried(page, expect(objective(page)).toHaveCount(9));
  await copyByEye(page, true);
  await expect(log(page)).toContainText('Ann takes the card');
});

test('with the server stopped, both games are played against bots, and hosting and joining say why not', async ({
  party,
}) => {
  const page = await offline(party);
  await playAlone(page, 'Flip 7 against bots');
  await button(page, 'Menu').click();
  await confirm(page, 'End this game');
  await expect(button(page, 'Start game')).toBeVisible();
  await expect(button(page, 'Plan the night')).toHaveCount(0);
  await openSettings(page);
  await page.getByLabel('Target').selectOption('25');
  await page.getByLabel('Turn timer').selectOption('None');
  await button(page, 'Start game').click();
  await hurried(page, playFlip7(page));
  await button(page, 'Change game').click();
  await chooseGame(page, 'Flip Hop');
  await openSettings(page);
  await page.getByLabel('Easy for everybody').check();
  await button(page, 'Start game').click();
  await expect(log(page)).toContainText('Flip Hop begins');
  await hurried(page, expect(winner(page)).toBeVisible({ timeout: 150_000 }));

  await fromMenu(page, 'Home', 'link');
  await button(page, 'Host Flip 7').click();
  await expect(page.getByText('Hosting needs the network')).toBeVisible();
  await page.getByRole('textbox', { name: 'Room code' }).fill('BCDFGH');
  await button(page, 'Join').click();
  await expect(page.getByRole('heading', { name: 'Joining a room needs the network' })).toBeVisible();
});

/** A release in which every script has a new name, as after a change to something that they all import. */
function renamedRelease() {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$12.js');
  const program = alteredRelease('dist/web/index.html', renamed);
  const web = join(dirname(program[1]), '../web');
  for (const name of readdirSync(join(web, 'assets')).filter((each) => each.endsWith('.js'))) {
    writeFileSync(join(web, 'assets', name), renamed(readFileSync(join(web, 'assets', name), 'utf8')));
    renameSync(join(web, 'assets', name), join(web, 'assets', renamed(name)));
  }
  writeFileSync(
    join(web, 'worker.js'),
    renamed(readFileSync(join(web, 'worker.js'), 'utf8')).replace("RELEASE = '", "RELEASE = 'next"),
  );
  return program;
}

test('a new release takes over the cache without interrupting a game, and is what the next load gets', async ({
  party,
}) => {
  party.expectsOutages = true;
  const wire = await Wire.to(party.server.port);
  const page = await party.open('/', { port: wire.port });
  await isKept(page);
  await playAlone(page, 'Flip 7 against bots');
  await expect(button(page, 'Hit')).toBeVisible();
  await page.evaluate('window.isSamePage = true');

  const deployed = await startServer({ program: renamedRelease() });
  wire.target = () => deployed.port;
  wire.cut();
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  // French is a file that this page has not loaded, and that the server no longer has.
  await button(page, 'Menu').click();
  await page.getByLabel('Language').selectOption('Français');
  await button(page, 'Fermer').click();
  await expect(button(page, 'Carte')).toBeVisible();
  expect(await page.evaluate('window.isSamePage')).toBe(true);

  await deployed.stop();
  await page.reload();
  await expect(button(page, 'Carte')).toBeVisible();
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', /-[\w-]{8}2\.js$/);
});

test('the home page lists my rooms, each a tap from its seat, until I leave', async ({ party }) => {
  const [open, hidden] = [await party.room('flip7'), await party.room('flip-hop')];
  await hidden.host.send({ type: 'options', options: { hideCode: true } });
  const page = await party.join(open.path, 'Ann');
  await page.goto(new URL(hidden.path, page.url()).href);
  await button(page, 'Join').click();
  await fromMenu(page, 'Home', 'link');
  await expect(rooms(page)).toContainText(['Flip Hop, hosted by Host', `Flip 7, hosted by Host${open.host.code}`]);
  expect(await page.content()).not.toContain(hidden.host.code);
  await rooms(page).first().click();
  await fromMenu(page, 'Leave the room');
  await button(page, 'Yes, do it').click();
  await page.getByRole('link', { name: 'Host a game' }).click();
  await expect(rooms(page)).toHaveCount(1);
  await rooms(page).click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Annyou');
});

test('an invite link reaches the name box with no worker, no room and no home page loaded', async ({ party }) => {
  const { path } = await party.room('flip7');
  const page = await party.open(path);
  await page.getByRole('textbox', { name: 'Your name' }).waitFor();
  const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(files.filter((file) => /worker|local|home|inside|view/i.test(new URL(file).pathname))).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
