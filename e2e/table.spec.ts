import { flip7Position, vengeancePosition } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { touch } from './support/flip-hop.ts';
import { button, expect, group, hand, log, STILL, TELEVISION, test, winner } from './support/party.ts';

test.use({ phonesMove: true });

const table = (page) => page.getByRole('list', { name: 'The table' });
const stakes = (page) => page.getByRole('status', { name: 'Stakes' });
const withStatuses =
  (position, ...statuses) =>
  (opening) => {
    const state = position(opening);
    return { ...state, hands: state.hands.map((held, seat) => ({ ...held, status: statuses[seat] ?? 'active' })) };
  };

test('at four seats of five cards, a card is 120 px wide on a television, 80 on a laptop and 56 on a phone', async ({
  party,
}) => {
  const room = await party.room('flip7', { turnSeconds: 0 });
  const page = await party.join(room.path, 'Ann', { ...STILL, viewport: { width: 390, height: 844 } });
  for (const name of ['Bo', 'Cy', 'Di']) await room.friend(name);
  const screen = await party.open(`${room.path}/screen`, TELEVISION);
  await room.stage(flip7Position({ hands: Array(4).fill(['1', '4', '7', '10', '12']), next: ['2'] }));
  async function widths(on) {
    const cards = table(on).getByRole('img', { name: /^\d+$/ });
    await expect(cards).toHaveCount(20);
    return cards.evaluateAll((all) => all.map((card) => card.offsetWidth));
  }
  expect(Math.min(...(await widths(screen)))).toBeGreaterThanOrEqual(120);
  const onPhone = await widths(page);
  expect(Math.min(...onPhone)).toBeGreaterThanOrEqual(56);
  expect(Math.min(...onPhone.slice(15))).toBeGreaterThan(Math.max(...onPhone.slice(0, 15)));
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect.poll(async () => Math.min(...(await widths(page)))).toBeGreaterThanOrEqual(80);
});

test('the last chase is counted on every screen, a phone can be a controller, and the win has its moment', async ({
  party,
}) => {
  const room = await party.room('flip7', { turnSeconds: 0 });
  const prepare = (page) => page.addInitScript(() => localStorage.setItem('flipnight.tips', 'false'));
  const page = await party.join(room.path, 'Ann', { ...STILL, prepare });
  await room.friend('Bo');
  const screen = await party.open(`${room.path}/screen`, TELEVISION);
  const position = flip7Position({
    hands: [
      ['8', '7'],
      ['12', '11', '9'],
    ],
    next: ['12'],
    totals: [180, 174],
  });
  await room.stage(withStatuses(position, 'active', 'stayed'));
  for (const each of [page, screen])
    await expect(stakes(each)).toHaveText('Last chance: Ann needs 12 more to beat Bo’s 206');
  await check(page, 'chase');

  await button(page, 'Just my hand').tap();
  await expect(table(page).getByRole('listitem')).toHaveCount(1);
  await page.reload();
  await expect(table(page).getByRole('listitem')).toHaveCount(1);
  await button(page, 'Hit').tap();
  await expect(stakes(screen)).toHaveText('Ann can stay now, and win with 207');
  await button(page, 'Stay').tap();
  await expect(stakes(screen)).toHaveText('A hand of 27 does it: Ann wins with 207!');
  await expect(winner(screen)).toBeVisible();
});

test('whoever is out guesses, by a press of its own, and is answered only as the card turns', async ({ party }) => {
  const room = await party.room('flip7', { turnSeconds: 0 });
  const page = await party.join(room.path, 'Ann', STILL);
  const bo = await room.friend('Bo');
  await room.stage(flip7Position({ hands: [['5'], ['9']], next: ['9'] }));
  const hit = await button(page, 'Hit').boundingBox();
  await button(page, 'Stay').tap();
  await touch(page, 'touchStart', { x: hit.x + hit.width / 2, y: hit.y + hit.height / 2, id: 0 });
  const guesses = group(page, 'Your prediction');
  await expect(guesses).toContainText('Card forBo');
  await touch(page, 'touchEnd');
  expect((await button(guesses, 'Safe').boundingBox()).height).toBe(hit.height);
  await expect(page.getByText('Bo is deciding')).toBeVisible();
  await check(page, 'prediction');

  await button(guesses, 'Bust').tap();
  await expect(button(guesses, 'Bust')).toHaveAttribute('aria-pressed', 'true');
  const told = await page.evaluateHandle(() => {
    const frames = new Set();
    new MutationObserver(() => {
      const text = document.querySelector('main').textContent;
      frames.add(
        [/Right!/, /1 right/, /Bo is bust/].map((sign) => sign.test(text)).join() +
          Boolean(document.querySelector('[data-part=coming]')),
      );
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    return frames;
  });
  await bo.play({ type: 'hit', ask: bo.state.ask });
  await expect(log(page)).toContainText('The round is over');
  const frames = await told.evaluate((seen) => [...seen]);
  expect(frames.filter((frame) => frame.endsWith('true'))).toEqual(['false,false,falsetrue']);
  expect(frames).toContain('true,true,truefalse');
});

test('a newcomer who is robbed is told so before any rule, and is asked after all', async ({ party }) => {
  const room = await party.room('vengeance', { turnSeconds: 0 });
  const page = await party.join(room.path, 'Ann', STILL);
  const bo = await room.friend('Bo');
  await room.stage((opening) => ({
    ...vengeancePosition({ hands: [['12', '3'], ['5']], next: ['1'] })(opening),
    lastTurn: 1,
    queued: [0],
    pending: [{ is: 'play', seat: 1, card: 'steal', isThief: true }],
  }));
  const tip = page.getByRole('note', { name: 'Tip' });
  await expect(tip).toContainText('Steal');
  await bo.play({ type: 'aim', ask: bo.state.ask, target: { seat: 0, card: '12' } });
  await expect(page.locator('[data-part=caption]')).toHaveText('Bo steals your 12!');
  await expect(hand(page).getByRole('img', { name: '12' })).toHaveCount(0);
  await expect(button(page, 'Hit')).toBeEnabled();
  await expect(tip).toContainText('your hand can still be robbed');
});
