import { flip7Position } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { button, expect, group, hand, playAlone, STILL, TELEVISION, test, winner } from './support/party.ts';

test.use({ serviceWorkers: 'allow' });

test('a hit that throws away a won game is its turning point, and can be tried again', async ({ party }) => {
  const { host, path, friend, stage } = await party.room('flip7', { pace: 'fast', odds: true });
  const ann = await party.join(path, 'Ann', STILL);
  await friend('Bo');
  const screen = await party.open(`${path}/screen`, TELEVISION);
  await stage((opening) => {
    const position = flip7Position({ hands: [['12', '11', '9'], ['10']], next: ['12'], totals: [174, 191] })(opening);
    return { ...position, hands: [position.hands[0], { cards: ['10'], status: 'stayed' }] };
  });
  await expect(screen.getByRole('img', { name: 'Chance of winning: Ann 100%, Bo 0%' })).toBeVisible();
  await screen.close();
  await button(ann, 'Hit').click();
  await expect(winner(ann)).toHaveText('Bo wins');

  await button(ann, 'Review').click();
  await expect(ann.getByRole('figure', { name: 'Chance of winning' })).toBeVisible();
  await expect(ann.getByText('−100%Own choices')).toBeVisible();
  await expect(ann.getByRole('list', { name: 'Turning points' })).toContainText('Staying wins the game for certain');
  await check(ann, 'the review');
  await button(ann, 'Try it again').click();
  const again = ann.getByRole('dialog', { name: 'Try it again' });
  await expect(hand(again).getByRole('img', { name: '11', exact: true })).toBeVisible();
  await button(again, 'Stay').click();
  await expect(winner(again)).toHaveText('Ann wins');
  await button(again, 'Back to the review').click();
  expect(host.room.match.result.winner).toBe(1);

  await ann.goto(new URL(`/replay/${host.room.match.replay}`, ann.url()).href);
  await ann.getByRole('slider').press('End');
  await button(ann, 'Review').click();
  await ann.getByLabel('Player', { exact: true }).selectOption('Ann');
  await expect(button(ann, 'Try it again')).toHaveCount(1);
  await ann.goto(new URL('/', ann.url()).href);
  await button(ann, 'Play alone').click();
  await expect(ann.getByRole('region', { name: 'Your progress' })).toContainText('0%Accuracy at cards');
});

test('puzzles are dealt with no network, and a reload neither skips one nor loses the rating', async ({ party }) => {
  party.expectsOutages = true;
  const page = await party.open('/', { viewport: STILL.viewport });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  await party.server.stop();
  await playAlone(page, 'Flip 7 puzzles');
  await expect(button(page, 'Hit')).toBeEnabled();
  const table = page.getByRole('list', { name: 'The table' });
  const first = await table.ariaSnapshot();
  await page.reload();
  await expect(button(page, 'Hit')).toBeEnabled();
  expect(await table.ariaSnapshot()).toBe(first);

  await page.keyboard.press('s');
  await expect(page.getByRole('list', { name: 'after each choice' }).getByRole('listitem')).toHaveCount(2);
  await check(page, 'a puzzle’s answer');
  const rating = page.getByRole('status', { name: 'Puzzle rating' });
  await expect(rating).not.toHaveText('Rating 1000');
  const after = await rating.textContent();
  await button(page, 'Next puzzle').click();
  await expect(button(page, 'Hit')).toBeEnabled();
  await page.reload();
  await expect(rating).toHaveText(after);
});

test('a child flips one tile three times, wins a friend, and finds it again', async ({ party }) => {
  const page = await party.open('/first-steps', STILL);
  const tile = group(page, 'Your snails').getByRole('button');
  for (const made of [0, 1, 2]) {
    await expect(page.getByRole('img', { name: `${made} of 3 pictures made` })).toBeVisible();
    await expect(tile).toHaveCount(1);
    const { width, height } = await tile.boundingBox();
    await tile.tap({ position: { x: width * 0.88, y: height * 0.88 } });
  }
  await button(page, 'Next level').tap();
  await expect(tile).toHaveCount(2);
  await check(page, 'a level');
  await page.reload();
  await expect(button(page, 'Level 1, done')).toBeEnabled();
  await expect(button(page, 'Level 3')).toBeDisabled();
});
