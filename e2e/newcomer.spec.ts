import { flip7Position, hopPosition, vengeancePosition } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { ends, objective, touch } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import { button, expect, group, hand, STILL, test } from './support/party.ts';

const coach = (page, text) =>
  expect(page.getByRole('dialog').getByRole('status').filter({ hasText: text })).toBeVisible();

async function follow(page, steps) {
  await button(page, 'Try a hand').tap();
  const lesson = page.getByRole('dialog');
  for (const [said, ...taps] of steps) {
    await coach(page, said);
    for (const name of taps) {
      const control = lesson.getByRole('button', { name, exact: true, disabled: false });
      if (name === 'Stay') await control.waitFor().then(() => page.keyboard.press('s'));
      else await control.tap();
    }
  }
  await check(page, 'lesson');
  await button(page, 'Got it').tap();
}

test('a first-time guest learns Flip 7, and the host is asked before starting over it', async ({ party }) => {
  const { page: host, invite } = await party.host('Flip 7', 'Ann');
  const page = await party.join(invite, 'Bo', STILL);
  const learning = follow(page, [
    ['You have a 5', 'Hit'],
    ['13 so far', 'Hit'],
    ['A second 5'],
    ['A new round', 'Hit'],
    ['An action card', /Pixel/],
    ['all yours', 'Hit'],
    ['18 points', 'Stay'],
    ['Seven different numbers'],
  ]);
  await expect(host.getByRole('listitem').filter({ hasText: 'Bo' })).toContainText('in a lesson');
  await button(host, 'Start game').click();
  await expect(host.getByRole('dialog')).toContainText('Still in a lesson: Bo');
  await button(host, 'Not now').click();
  await learning;
  await expect(host.getByText('in a lesson')).toHaveCount(0);
  await button(host, 'Start game').click();
  const playing = playFlip7(host).catch(() => {});
  await expect(page.getByRole('note', { name: 'Tip' })).toBeVisible({ timeout: 60_000 });
  await host.close();
  await playing;
});

test('a tip comes with the first turn alone, covers no button, and any card explains itself', async ({ party }) => {
  const room = await party.room('flip7', { turnSeconds: 0 });
  const page = await party.join(room.path, 'Ann', STILL);
  await room.stage(flip7Position({ hands: [['5', 'x2']], next: ['7'] }));
  const tip = page.getByRole('note', { name: 'Tip' });
  await expect(tip).toContainText('Hit takes another card');
  await button(page, 'Hit').tap({ trial: true });
  await page.reload();
  await expect(button(page, 'Hit')).toBeEnabled();
  await expect(tip).toHaveCount(0);
  await hand(page).getByRole('img', { name: '×2' }).tap();
  await expect(page.getByText('×2 doubles your numbers')).toBeVisible();
});

test('a first-time guest learns With a Vengeance, and comes to their turn', async ({ party }) => {
  const room = await party.room('vengeance');
  const page = await party.join(room.path, 'Bo', STILL);
  await room.friend('Cy');
  await follow(page, [
    ['You have an 8', 'Hit'],
    ['11 so far', 'Hit'],
    ['A second 8'],
    ['A new round', 'Hit'],
    ['A minus card', /Pixel/],
    ['not safe', 'Hit'],
    ['A Steal', /^Bo$/],
    ['Pixel’s 12', /^12, held by/, 'Confirm'],
    ['16 points', 'Stay'],
    ['Seven different numbers'],
  ]);
  await room.stage(vengeancePosition({ hands: [['5']], next: ['9'] }));
  await expect(button(page, 'Hit')).toBeEnabled();
});

test('a first-time guest learns Flip Hop by following the ghost finger, and races', async ({ party }) => {
  const room = await party.room('flip-hop');
  const page = await party.join(room.path, 'Bo', STILL);
  await room.friend('Cy');
  await button(page, 'New? Try the tiles').tap();
  const moves = [
    { type: 'swap', cell: 0, with: 2 },
    { type: 'rotate', cell: 4, by: 1 },
    { type: 'flip', cell: 7 },
  ];
  for (const [step, move] of moves.entries()) {
    await coach(page, `${step + 1} of 4`);
    const [from, to] = ends(await group(page, 'Tiles to try').boundingBox(), move);
    await touch(page, 'touchStart', from);
    await touch(page, 'touchMove', to);
    await touch(page, 'touchEnd');
  }
  await button(page, 'Claim').tap();
  await coach(page, 'That is all there is to it');
  await room.stage(hopPosition());
  await expect(objective(page)).toHaveCount(9);
  await expect(button(page, 'Claim')).toBeEnabled();
});

const overflow = (page) =>
  page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('main, [data-part=columns]')].map(
        (part) => part.scrollHeight - part.clientHeight,
      ),
    ),
  );

for (const locale of ['en', 'de', 'es', 'fr', 'pt'])
  test(`${locale}: home and the host’s lobby are one screen each, and a guest is shown no address`, async ({
    party,
  }) => {
    const device = { ...STILL, viewport: { width: 390, height: 844 }, locale };
    const [controls, name] = ['a, button, input, select, summary', 'input[autocomplete=nickname]'];
    const host = await party.open('/', device);
    await host.locator(name).fill('Ann');
    await host.evaluate('document.fonts.ready');
    expect(await host.locator(controls).count()).toBeLessThanOrEqual(12);
    expect(await overflow(host)).toBeLessThanOrEqual(1);
    await host
      .getByRole('button', { name: /Flip 7/ })
      .first()
      .tap();
    await host.waitForURL(/\/r\//);

    const guest = await party.open(host.url(), device);
    await guest.locator(name).fill('Bo');
    await guest.keyboard.press('Enter');
    const friends = await Promise.all(['Cy', 'Di'].map((friend) => party.client().join(host.url().slice(-6), friend)));
    for (const page of [host, guest]) await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(4);
    for (const control of await host.getByRole('main').locator(controls).all()) await expect(control).toBeInViewport();
    expect(await overflow(host)).toBeLessThanOrEqual(1);
    await expect(guest.getByRole('main')).not.toContainText(new RegExp(`${friends[0].code}|http|--`));
    await expect(guest.getByRole('textbox')).toHaveCount(0);
    await expect(guest.getByRole('img', { name: /QR/ })).toHaveCount(0);
  });
