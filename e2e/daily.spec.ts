import { hurried } from './support/clock.ts';
import { playFlip7 } from './support/flip7.ts';
import { button, expect, log, test } from './support/party.ts';

test('one date is one deal in any time zone, a reload is no second try, and a second try is practice', async ({
  party,
}) => {
  const open = (timezoneId, time) =>
    party.open('/daily', { timezoneId, prepare: (page) => page.clock.install({ time }) });
  const east = await open('Pacific/Auckland', '2027-03-05T00:30:00+13:00');
  const west = await open('America/Los_Angeles', '2027-03-05T22:00:00-08:00');
  const dayBefore = await open('America/Los_Angeles', '2027-03-05T00:30:00+13:00');
  async function opening(page) {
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

  await east.reload();
  await hurried(east, playFlip7(east));
  const result = east.getByRole('region', { name: 'Today’s Flip 7' });
  await expect(result).toContainText(/2027-03-05.*Reached 200 in \d+ rounds.*Best play: \d+ of \d+.*Streak: 1 day/);
  await button(east, 'Review').click();
  await expect(east.getByRole('figure', { name: 'Rounds that it should take' })).toBeVisible();
  await button(east, 'Close').click();
  await button(east, 'Play again').click();
  await expect(button(east, 'Hit')).toBeVisible();
  await hurried(east, playFlip7(east));
  await expect(result).toContainText('Practice');
});
