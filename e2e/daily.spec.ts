import { solve } from '@flipnight/rules/flip-hop/par';
import { gridsIn } from '@flipnight/rules/flip-hop/run-deal';
import { faceOf } from '@flipnight/rules/flip-hop/tiles';
import { range } from '@flipnight/rules/lists';
import { check } from './support/axe.ts';
import { hurried } from './support/clock.ts';
import { byTouch, objective } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import { button, expect, log, playAlone, STILL, test } from './support/party.ts';

test('one date is one deal in any time zone, a run begun before midnight belongs to its day, and a second try is practice', async ({
  party,
}) => {
  const open = (timezoneId, time) =>
    party.open('/daily', { timezoneId, prepare: (page) => page.clock.install({ time }) });
  const east = await open('Pacific/Auckland', '2027-03-05T23:58:00+13:00');
  const west = await open('America/Los_Angeles', '2027-03-05T22:00:00-08:00');
  const dayBefore = await open('America/Los_Angeles', '2027-03-05T00:30:00+13:00');
  async function opening(page) {
    await button(page, 'Play').click();
    await expect(button(page, 'Hit')).toBeEnabled();
    await button(page, 'Hit').click();
    await expect(log(page)).toContainText(/draws.*(draws|gets|Another)/);
    return (
      await log(page)
        .getByText(/draws|gets|Another/)
        .allTextContents()
    )
      .slice(0, 2)
      .map((line) => /\d+|Freeze|Three|Chance/.exec(line)[0]);
  }
  const [first, ...others] = await Promise.all([east, west, dayBefore].map(opening));
  expect(others.map((cards) => cards.join() === first.join())).toEqual([true, false]);
  await Promise.all([west, dayBefore].map((page) => page.close()));

  await east.clock.setSystemTime('2027-03-06T00:02:00+13:00');
  await east.reload();
  await expect(button(east, 'Menu')).toHaveCount(0);
  await hurried(east, playFlip7(east));
  const result = east.getByRole('region', { name: 'Today’s Flip 7' });
  await expect(result).toContainText(
    /March 5, 2027\d+ rounds · 2\d\d.*par.*Best choice \d+ times in \d+.*Streak: 1 day/,
  );
  await check(east, 'the daily result');
  await east.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(east, 'Copy the result').click();
  expect(await east.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Flip 7 · March 5, 2027\n\d+ rounds · .*par\n[🟩🟨🟥]+\nBest choice \d+ times in \d+ · Streak: 1 day\nhttp.*\/daily$/u,
  );
  await button(east, 'Review').click();
  await expect(east.getByRole('figure', { name: 'Rounds that it should take' })).toBeVisible();
  await button(east, 'Close').click();
  const told = await result.textContent();
  await button(east, 'Practise this deal').click();
  await expect(button(east, 'Hit')).toBeVisible();
  await hurried(east, playFlip7(east, { staysOn: 15 }));
  await button(east, 'Back to my result').click();
  await expect(result).toHaveText(told);

  await button(east, 'Go to today’s deal').click();
  await expect(east.getByText('Saturday, March 6')).toBeVisible();
  await east.clock.setSystemTime('2027-03-07T09:00:00+13:00');
  await expect(east.getByText('Sunday, March 7')).toBeVisible();
  await expect(east.getByText('Streak')).toHaveCount(0);
});

test('Today’s Flip Hop’s clock runs through a reload, and the home page then shows both games on one small phone', async ({
  party,
}) => {
  const time = '2027-03-05T12:00:00Z';
  const page = await party.open('/', { ...STILL, timezoneId: 'UTC', prepare: (tab) => tab.clock.install({ time }) });
  await playAlone(page, 'Today’s Flip Hop');
  await button(page, 'Play').click();
  const grids = gridsIn('2027-03-05');
  for (const round of range(5)) {
    await hurried(page, button(page, 'Flip the objective').click());
    await expect(objective(page)).toHaveCount(9);
    if (round === 0) {
      await page.clock.setSystemTime('2027-03-05T12:02:00Z');
      await page.reload();
      await expect(page.getByRole('timer')).toHaveText(/^1:/);
    }
    for (const move of solve(grids[round], grids[round + 1].map(faceOf), true)) await byTouch(page, move);
    await button(page, 'Claim').click();
  }
  const result = page.getByRole('region', { name: 'Today’s Flip Hop' });
  await hurried(page, expect(result).toContainText(/Moves: 80, where 80 would do.*Streak: 1 day/));
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /Today’s/ })).toHaveText([
    /Flip 7Yours to play/,
    /Flip HopStreak: 1 day/,
  ]);
  expect(await page.locator('a, button, input, select').count()).toBeLessThanOrEqual(14);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(640);
});
