import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { alteredRelease, startServer } from '@flipnight/harness/processes';
import { Wire } from '@flipnight/harness/wire';
import { byTouch, winRound } from './support/flip-hop.ts';
import { button, expect, hand, log, PHONE, test } from './support/party.ts';

const lost = (page) => page.getByRole('alert').getByText('Connection lost');

/** Ann, on a wire that can be broken, is asked to hit or stay. */
async function onTurn(party, { settings = {}, device = {}, blocksWebSockets = false } = {}) {
  party.expectsOutages = true;
  const wire = Object.assign(await Wire.to(party.server.port), { blocksWebSockets });
  const room = await party.room('flip7', { pace: 'fast', turnSeconds: 0, ...settings });
  const page = await party.join(room.path, 'Ann', { ...PHONE, port: wire.port, ...device });
  await room.friend('Bo');
  await room.stage(flip7Position({ hands: [['5']], next: ['7', '7'] }));
  await expect(button(page, 'Hit')).toBeEnabled();
  return { ...room, page, wire };
}

test('a phone that wakes on a dead link is back and up to date, without waiting for a heartbeat', async ({ party }) => {
  const { page, wire, host } = await onTurn(party, { device: { prepare: (opening) => opening.clock.install() } });
  wire.die();
  await host.send({ type: 'pause', match: host.room.match.number, paused: true });
  // With the page's timers held, only what happens within 2 s of waking can bring it back.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 200));
  wire.revive();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.clock.runFor(1500);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
});

test('after ten minutes cut off, a phone is still trying', async ({ party }) => {
  const { page, wire, host } = await onTurn(party, { device: { prepare: (opening) => opening.clock.install() } });
  wire.die();
  for (let minute = 0; minute < 10; minute++) await page.clock.fastForward('01:00');
  await expect(lost(page)).toBeVisible();
  wire.revive();
  await expect(lost(page)).toBeHidden({ timeout: 40_000 });
  await host.until((_, room) => room.people[1].nodes.length === 1);
});

test('a silent link is noticed, and a tap made meanwhile never fires into the changed game', async ({ party }) => {
  const { page, wire, host } = await onTurn(party, { settings: { turnSeconds: 5 } });
  wire.die();
  await button(page, 'Hit').tap();
  await expect(lost(page)).toBeVisible();
  await host.until(({ hands }) => hands[0].status === 'stayed');
  const draws = [];
  host.on('commit', ({ by }) => by === host.room.people[1].id && draws.push(by));
  wire.revive();
  await expect(page.getByText('The game had already moved on')).toBeVisible();
  expect(draws).toEqual([]);
});

test('two tabs are one seat', async ({ party }) => {
  const { page, host } = await onTurn(party);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(button(tab, 'Hit')).toBeEnabled();
  await Promise.all([page, tab].map((each) => each.keyboard.press('h')));
  for (const each of [page, tab]) await expect(hand(each)).toContainText('Hand12');
  expect(host.room.people.length).toBe(3);
  expect(host.state.hands[0].cards).toEqual(['5', '7']);
});

test('with the device’s clock an hour out, countdowns are right', async ({ party }) => {
  const prepare = (opening) => opening.clock.install({ time: Date.now() + 3_600_000 });
  const { page } = await onTurn(party, { settings: { turnSeconds: 60 }, device: { prepare } });
  await expect(page.getByRole('timer')).toHaveText(/^0:[45]\d$/);
});

test('with WebSocket blocked, both games work over long polling', async ({ party }) => {
  const { page, host, stage } = await onTurn(party, { blocksWebSockets: true });
  await Promise.all([page.waitForRequest(/transport=polling/), button(page, 'Hit').tap()]);
  await expect(hand(page)).toContainText('Hand12');
  await host.send({ type: 'end', match: host.room.match.number });
  await host.send({ type: 'configure', game: 'flip-hop' });
  await stage(hopPosition());
  await winRound(page, host, 0, byTouch);
});

test('after kill -9 the page reconnects by itself, and plays on', async ({ party }) => {
  const { page } = await onTurn(party);
  await party.server.stop('SIGKILL');
  await expect(lost(page)).toBeVisible();
  await party.server.start();
  await button(page, 'Hit').tap();
  await expect(log(page)).toContainText('Ann draws 7');
});

test('a television that was fetching a game as the server died waits for it, and comes back untouched', async ({
  party,
}) => {
  party.expectsOutages = true;
  const { host, path } = await party.room('flip7');
  const screen = await party.open(`${path}/screen`);
  await expect(screen.getByRole('heading', { name: 'Flip 7', level: 1 })).toBeVisible();
  await screen.waitForLoadState('networkidle');
  const held = [];
  await screen.route(/\/assets\/view-.*\.js$/, (route) => held.push(route), { times: 1 });
  await host.send({ type: 'configure', game: 'flip-hop' });
  await expect.poll(() => held.length).toBe(1);
  await party.server.stop('SIGKILL');
  const asked = screen.waitForEvent('requestfailed', (request) => request.url().endsWith('/healthz'));
  await held[0].continue();
  await asked;
  await expect(lost(screen)).toBeVisible();
  await party.server.start();
  await expect(screen.getByRole('heading', { name: 'Flip Hop', level: 1 })).toBeVisible();
  await expect(lost(screen)).toHaveCount(0);
});

test('when a new version is deployed, the page reloads into the same seat', async ({ party }) => {
  const { page, wire } = await onTurn(party);
  const program = alteredRelease('dist/web/index.html', (page) => `${page}<!-- a new version -->`);
  const reloaded = page.waitForEvent('load');
  await party.server.stop('SIGTERM');
  const deployed = await startServer({
    data: party.server.data,
    program,
  });
  wire.target = () => deployed.port;
  await reloaded;
  await button(page, 'Hit').tap();
  await expect(hand(page)).toContainText('Hand12');
  await deployed.stop();
});
