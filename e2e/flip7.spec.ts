import { flip7Position } from '@flipnight/harness/positions';
import { playFlip7 } from './support/flip7.ts';
import { button, expect, fromMenu, group, hand, log, openSettings, PHONE, test, winner } from './support/party.ts';

test('three players and a spectator finish a game, with a reload in mid-turn', async ({ party }) => {
  const { page: ann, invite, watch } = await party.host('Flip 7', 'Ann');
  await expect(ann).toHaveURL(/\/r\/[A-Z]{6}$/);
  const bo = await party.join(invite, 'Bo', PHONE);
  const cy = await party.join(invite, '<i>Cy</i>');
  const spectator = await party.open(watch);
  await expect(spectator.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
    /Ann/,
    /Bo/,
    /<i>Cy<\/i>/,
  ]);

  expect(await bo.evaluate(() => isSecureContext)).toBe(false);
  await button(bo, 'Invite').tap();
  await button(bo, 'Copy invite link').tap();
  await expect(bo.getByRole('status').getByText('Copied')).toBeVisible();

  await openSettings(ann);
  await ann.getByLabel('Pace').selectOption('Fast');
  await button(ann, 'Start game').click();
  const others = [playFlip7(ann), playFlip7(cy)];
  // Bo may be frozen out of the first round.
  await expect(bo).toHaveTitle(/Your turn/, { timeout: 90_000 });
  await fromMenu(ann, 'Last round');
  await expect(bo.getByText('Last round').first()).toBeVisible();
  const held = await hand(bo).textContent();
  await bo.reload();
  await expect(bo).toHaveTitle(/Your turn/);
  await expect(hand(bo)).toHaveText(held);
  await Promise.all([...others, playFlip7(bo)]);

  for (const page of [bo, cy, spectator]) await expect(winner(page)).toHaveText(await winner(ann).textContent());
  await button(bo, 'Review').click();
  await expect(bo.getByRole('figure', { name: 'Chance of winning' })).toBeVisible();
  await button(ann, 'Play again').click();
  await expect(log(spectator)).toContainText('Flip 7 begins');
  await expect(button(spectator, 'Hit')).toHaveCount(0);
});

async function table(party, settings = {}) {
  const room = await party.room('flip7', { pace: 'fast', ...settings });
  const page = await party.join(room.path, 'Ann', PHONE);
  const friends = [await room.friend('Bo'), await room.friend('Cy')];
  return { ...room, page, friends, deal: (position) => room.stage(flip7Position(position)) };
}

const aimAt = (page, name) => group(page, 'Choose a target').getByRole('button', { name }).tap();

test('each action card is played out', async ({ party }) => {
  const { page, deal, stage } = await table(party);
  await deal({ hands: [['5'], ['9', '+4']], next: ['freeze'] });
  await button(page, 'Hit').tap();
  await expect(group(page, 'Choose a target').getByRole('button')).toHaveCount(3);
  await expect(button(page, 'Bo: Stops on 13')).toBeEnabled();
  await aimAt(page, 'Bo');
  await expect(page.getByRole('listitem').filter({ hasText: 'Bo' })).toContainText('Frozen');

  await deal({ hands: [['5']], next: ['flip3'] });
  await button(page, 'Hit').tap();
  await aimAt(page, 'Cy');
  await expect(page.getByRole('listitem').filter({ hasText: 'Cy' })).toContainText('Hand10');

  const three = { is: 'three', seat: 0, taken: 0, aside: [] };
  await stage((opening) => ({
    ...flip7Position({ hands: [['5']], next: ['freeze', '1', '2'] })(opening),
    pending: [three],
  }));
  await expect(log(page)).toContainText('Ann sets a Freeze aside');
  await expect(page.getByRole('paragraph').filter({ hasText: 'Tap a player to freeze' }).first()).toBeVisible();
  await expect(hand(page)).toContainText('Hand8');

  await deal({ hands: [['5', 'second']], next: ['second'] });
  await button(page, 'Hit').tap();
  await expect(group(page, 'Choose a target').getByRole('button')).toHaveCount(2);
  await aimAt(page, 'Cy');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Cy' }).getByRole('img', { name: 'Second Chance' }),
  ).toBeVisible();

  await deal({ hands: [['5', 'second']], next: ['5'] });
  await button(page, 'Hit').tap();
  await expect(log(page)).toContainText('the Second Chance saves Ann');
});

test('a bust shows both twins, and a Flip 7 its sum', async ({ party }) => {
  const { page, deal } = await table(party, { odds: true, pace: 'normal' });

  await deal({ hands: [['5', '9']], next: ['5'] });
  await expect(hand(page)).toContainText('100% bust');
  await button(page, 'Hit').dblclick();
  await expect(hand(page)).toContainText('Bust');
  await expect(hand(page).getByRole('img', { name: '5', exact: true })).toHaveCount(2);

  await deal({ hands: [['0', '1', '2', '3', '4', '5', 'x2', '+4']], next: ['6'] });
  await button(page, 'Hit').tap();
  await expect(hand(page)).toContainText('(0 + 1 + 2 + 3 + 4 + 5 + 6) × 2 + 4 + 15 = 61');
});

test('turns time out, and a tie at the target plays on', async ({ party }) => {
  const { page, deal, host } = await table(party, { turnSeconds: 2 });
  await deal({ hands: [['5'], ['10'], ['1']], next: ['7', '8', '9'], totals: [195, 190, 3] });
  await expect(log(page)).toContainText('Ann ran out of time');
  await expect(log(page)).toContainText('A tie for the lead');
  await expect(log(page)).toContainText('Round 2');
  expect(host.state.totals).toEqual([200, 200, 4]);
});

test('the paper and the rules open mid-game, and a stay can be queued', async ({ party }) => {
  const { page, stage, friend, friends } = await table(party);
  await friend('Di');
  await stage((opening) => ({
    ...flip7Position({ hands: [['12']], next: ['7', '7'], totals: [190, 3, 4, 5] })(opening),
    lastTurn: 0,
  }));
  await button(page, 'Score sheet').tap();
  await expect(page.getByRole('dialog')).toContainText('Ann would win with 202');
  await button(page, 'Close').tap();
  await button(page, 'Draw pile: 2 cards').tap();
  await expect(page.getByRole('dialog')).toContainText('7×2');
  await button(page, 'Close').tap();
  await fromMenu(page, 'How to play');
  await expect(page.getByRole('heading', { name: 'A repeat busts you' })).toBeVisible();
  await button(page, 'Close').tap();

  await page.getByRole('switch', { name: 'Stay on my turn' }).tap();
  await friends[0].until(({ queued }) => queued.includes(0));
  await friends[0].play({ type: 'stay', ask: friends[0].state.ask });
  await expect(page.getByRole('switch')).toBeChecked();
});

test('alone, by keyboard only, with a personal best', async ({ party }) => {
  const room = await party.room('flip7', { pace: 'fast' });
  const page = await party.join(room.path, 'Ann');
  await room.stage(flip7Position({ hands: [['5']], next: ['7'], totals: [190] }));
  await expect(button(page, 'Hit')).toBeFocused();
  await page.keyboard.press('h');
  await expect(log(page)).toContainText('Ann draws 7');
  await expect(button(page, 'Hit')).toBeFocused();
  await page.keyboard.press('s');
  await expect(winner(page)).toBeFocused();
  await page.reload();
  await expect(page.getByText('Reached 200 in 2 rounds')).toBeVisible();
  await expect(page.getByText('A new personal best!')).toBeVisible();
});
