import { hopPosition } from '@flipnight/harness/positions';
import { button, confirm, expect, fromMenu, PHONE, test, winner } from './support/party.ts';

const me = (page) => page.getByRole('listitem').filter({ has: page.locator('small', { hasText: /\byou$/ }) });
const heading = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();
const qr = (page) => page.getByRole('img', { name: 'QR code to join' });

async function seatLink(page) {
  await fromMenu(page, 'Move to another device');
  const link = await page.getByRole('textbox', { name: 'Private seat link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

test('a television needs no touch through a lock, a renewal, a restart and a removal that is undone', async ({
  party,
}) => {
  party.expectsOutages = true;
  const room = await party.room('flip7');
  const ann = await party.join(room.path, 'Ann');
  const tv = await party.open(`${room.path}/screen`);
  await expect(qr(tv)).toBeVisible();
  await room.host.send({ type: 'options', options: { locked: true } });
  const late = await party.open(`${room.path}/screen`);
  await heading(late, /locked/);
  await tv.reload();
  await expect(tv.getByText('The room is locked.')).toBeVisible();
  await expect(tv.locator('body')).not.toContainText(room.host.code);
  await room.host.send({ type: 'options', options: { locked: false } });
  await expect(qr(late)).toBeVisible();
  await late.close();

  await room.host.send({ type: 'renewLinks' });
  await room.host.send({ type: 'handOver', person: room.host.room.people[1].id });
  await party.server.stop();
  await party.server.start();
  await expect(tv.getByRole('main')).toContainText(room.host.code);
  await expect(ann.getByRole('alert')).toHaveText(['You are now the host.', '']);
  await ann
    .getByRole('main')
    .getByText(/^\d watching$/)
    .click();
  await button(ann, /^Remove Big screen/)
    .first()
    .click();
  await expect(ann.getByText('may be your television')).toBeVisible();
  await button(ann, 'Yes, do it').click();
  await heading(tv, /removed you/);
  await button(ann, /^Let Big screen .* back in/).click();
  await expect(qr(tv)).toBeVisible();
});

test('a seat link can be pasted, outlives leaving on the old phone, and ends at a renewal', async ({ party }) => {
  const room = await party.room('flip7');
  const old = await party.join(room.path, 'Bo');
  const link = await seatLink(old);
  const phone = await party.open('/');
  await phone.getByRole('textbox', { name: 'Room code' }).fill(`${link}.`);
  await button(phone, 'Join').click();
  await expect(me(phone)).toContainText('Bo');

  await button(old, 'Menu').click();
  await confirm(old, 'Leave the room');
  await heading(old, 'You have left the room.');
  await phone.reload();
  await expect(me(phone)).toContainText('Bo');
  await button(old, 'Come back in').click();
  await expect(me(old)).toContainText('Bo');

  await phone.goto('about:blank');
  await room.host.send({ type: 'renewLinks' });
  await heading(await party.open(link), /replaced this link/);
  const tab = await phone.context().newPage();
  await tab.goto(link.split('#')[0]);
  await expect(me(tab)).toContainText('Bo');
  await expect(me(await party.open(await seatLink(old)))).toContainText('Bo');
});

test('a friend’s seat link takes one tab, and has a way back', async ({ party }) => {
  const room = await party.room('flip7');
  const [ann, bo] = [await party.join(room.path, 'Ann'), await party.join(room.path, 'Bo')];
  const tab = await ann.context().newPage();
  await tab.goto(await seatLink(bo));
  await expect(tab.getByText('The menu has the way back')).toBeVisible();
  for (const page of [ann, tab]) await page.reload();
  await expect(me(ann)).toContainText('Ann');
  await expect(me(tab)).toContainText('Bo');
  await fromMenu(tab, 'Play as Ann');
  await expect(me(tab)).toContainText('Ann');

  await tab.goto(await seatLink(bo));
  await expect(me(tab)).toContainText('Bo');
  const stranger = await party.open(await seatLink(bo));
  await fromMenu(stranger, 'Join with a seat of my own');
  await expect(stranger.getByRole('textbox', { name: 'Your name' })).toBeVisible();
});

test('with the code hidden, my address opens my seat in a new tab, and the big screen’s never holds the code', async ({
  party,
}) => {
  const { page: ann, invite } = await party.host('Flip 7', 'Ann');
  await fromMenu(ann, 'Room options');
  await ann.getByLabel('Hide the code').check();
  await button(ann, 'Close').click();
  await expect(ann).toHaveURL(/\/r\/-$/);
  const addresses = [];
  ann.context().on('request', (request) => addresses.push(request.url()));
  const tab = await ann.context().newPage();
  await tab.goto(ann.url());
  await expect(me(tab)).toContainText('Ann');
  const [screen] = await Promise.all([
    ann.context().waitForEvent('page'),
    ann.getByRole('link', { name: 'Open the big screen' }).click(),
  ]);
  await heading(screen, 'Next up: Flip 7');
  expect([...addresses, screen.url()].join()).not.toContain(invite.slice(-6));
});

test('links open as chat apps mangle them', async ({ party }) => {
  const { host, path } = await party.room('flip7');
  const page = await party.open('/');
  for (const [mangled, name] of [
    ...['。', '&fbclid=x', '%E3%80', ').'].map((tail) => [path + tail, /invites you/]),
    [`${path}/screen.`, /Next up/],
    [`/w/${host.room.links.watch}。`, /Flip 7/],
    ['/rules/flip7.', 'How to play Flip 7'],
  ]) {
    await page.goto(`http://localhost:${party.server.port}${mangled}`);
    await heading(page, name);
  }
});

test('when a friend comes to a solo room, the host is offered the race', async ({ party }) => {
  const room = await party.room('flip-hop', { mode: 'solo' });
  const ann = await party.join(room.path, 'Ann', PHONE);
  await room.stage((opening) => ({ ...hopPosition()(opening), phase: { is: 'ready', since: 0, until: 1e9 } }));
  const bo = await party.join(room.path, 'Bo');
  await expect(bo.getByText('The next game has no seat for you yet')).toBeVisible();
  const claims = [{ seat: 0, ms: 1 }];
  await room.stage((opening) => ({
    ...hopPosition({ cards: [3] })(opening),
    verdicts: [{ round: 1, objective: opening.racers[0].grid, outcome: 'match', claims, lines: [null] }],
    phase: { is: 'verdict', raceSince: 0, since: 0, until: 0 },
  }));
  await expect(winner(ann)).toBeVisible();
  await room.host.send({ type: 'handOver', person: room.host.room.people[1].id });
  await button(ann, 'Race each other').tap();
  await expect(button(bo, 'Claim')).toBeVisible();
});

test('Enter in the name box goes on, a request leaves the menu free, and a paused menu offers to resume', async ({
  party,
}) => {
  const ann = await party.open('/', PHONE);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await ann.keyboard.press('Enter');
  await expect(button(ann, 'Host Flip 7')).toBeFocused();
  await ann.keyboard.press('Enter');
  await button(ann, 'Add bot').tap();
  await button(ann, 'Start game').tap();

  const bo = await party.open('/');
  await bo.getByRole('textbox', { name: 'Room code' }).fill(ann.url().slice(-6));
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await bo.keyboard.press('Enter');
  await heading(bo, /Ann invites you/);
  await button(bo, 'Join').click();
  await button(bo, 'Take over from Pixel').click();
  await expect(button(ann, 'Agree')).toBeVisible();
  await fromMenu(ann, 'Pause the game');
  await heading(bo, 'Paused');
  await fromMenu(ann, 'Resume');
  await button(bo, 'Cancel').click();
  await expect(button(ann, 'Agree')).toHaveCount(0);
});

test('a seat outlives the browser’s wiped storage, by a cookie that scripts cannot read', async ({ party }) => {
  const { path, host } = await party.room('flip7');
  const page = await party.join(path, 'Ann');
  await expect.poll(() => page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Lax', path: '/' }]);
  await page.evaluate('localStorage.clear(), sessionStorage.clear()');
  await page.reload();
  await expect(me(page)).toContainText('Ann');
  expect(host.room.people).toHaveLength(2);
});

test('a locked room lists nobody, and a regular who has lost their browser asks by name', async ({ party }) => {
  const { page: ann, invite } = await party.host('Flip 7', 'Ann');
  await (await party.join(invite, 'Bo')).close();
  await fromMenu(ann, 'Room options');
  await ann.getByLabel('Lock the room').check();
  await button(ann, 'Close').click();
  const bo = await party.open(invite);
  await heading(bo, /locked/);
  await expect(bo.locator('body')).not.toContainText(/\bBo\b/);
  for (const answer of ['Not now', 'Agree']) {
    await bo.getByRole('textbox', { name: 'Your name in this room' }).fill('bo');
    await button(bo, 'Ask the host').click();
    await button(ann, answer).click();
  }
  await expect(me(bo)).toContainText('Bo');
});
