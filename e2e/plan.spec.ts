import { readFileSync } from 'node:fs';
import ICAL from 'ical.js';
import { check } from './support/axe.ts';
import { byTouch, winRound } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import { button, expect, log, STILL, test, winner } from './support/party.ts';

test('a planned night runs through three games and a restart, to its story and its calendar file', async ({
  party,
}) => {
  test.setTimeout(300_000);
  party.expectsOutages = true;
  const { host, path } = await party.room('flip7', { pace: 'fast' });
  const ann = await party.join(path, 'Ann', { ...STILL, timezoneId: 'America/New_York' });
  const bo = await party.join(path, 'Bo', { ...STILL, timezoneId: 'Asia/Tokyo' });
  const screen = await party.open(`${path}/screen`, { reducedMotion: 'reduce' });
  await host.send({ type: 'configure', game: 'vengeance', settings: { pace: 'fast' } });
  await host.send({ type: 'configure', game: 'flip-hop', settings: { forfeits: 'off' } });
  await host.send({ type: 'plan', minutes: 1 });
  await host.send({ type: 'handOver', person: host.room.people[1].id });
  expect(host.room.plan.games.map(({ game }) => game)).toEqual(['flip7', 'flip-hop', 'vengeance']);
  const everywhere = (text) =>
    Promise.all(
      Object.entries({ ann, bo, screen }).map(([whose, page]) =>
        expect(page.getByText(text, { exact: true }), whose).toBeVisible(),
      ),
    );

  await button(ann, 'Start game').tap();
  await everywhere('Game 1 of 3');
  await Promise.all([ann, bo].map(playFlip7));
  await expect(bo.getByText('Flip Hop takes a minute to learn.')).toBeVisible();
  await party.server.stop('SIGKILL');
  await party.server.start();
  await Promise.all([ann, bo].map((page) => expect(page.getByRole('alert')).toBeEmpty()));

  await button(ann, 'Next: Flip Hop').tap();
  await everywhere('Game 2 of 3');
  await button(ann, 'Flip the objective').tap();
  await winRound(bo, host, 1, byTouch);
  await expect(winner(screen)).toHaveText('Bo wins');

  await button(ann, /^Next: With a Vengeance · Final/).tap();
  await everywhere('Game 3 of 3');
  await Promise.all([ann, bo].map(playFlip7));
  await button(ann, 'Crown the champion').tap();
  await expect(screen.getByRole('region', { name: 'The story of the night' })).toBeVisible();
  await expect(bo.getByText(/Bo had nine snails in step/)).toBeVisible();
  await check(ann, 'the story');

  await ann.getByLabel('When is the next night?').fill('2099-07-03T19:30');
  await button(ann, 'Set the date').tap();
  await button(ann, 'Keep it').tap();
  const [file] = await Promise.all([bo.waitForEvent('download'), button(bo, 'Add to calendar').tap()]);
  const calendar = new ICAL.Component(ICAL.parse(readFileSync(await file.path(), 'utf8')));
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
  expect(event.startDate.toJSDate().toISOString()).toBe('2099-07-03T23:30:00.000Z');
  await expect((await party.open(path, { timezoneId: 'Asia/Tokyo' })).getByText(/^Next night: .*July 4/)).toBeVisible();
  const watcher = await party.open(`/w/${host.room.links.watch}`);
  await expect(watcher.getByRole('heading', { name: /champion/ })).toBeVisible();
  await expect(watcher.getByText(/Next night|Add to calendar/)).toHaveCount(0);
});

test('the host plans a night, and swaps and drops games', async ({ party }) => {
  const { page } = await party.host('Flip 7', 'Ann', STILL);
  await button(page, 'Add bot').tap();
  await button(page, 'Plan the night').tap();
  await expect(button(page, '60 min')).toHaveAttribute('aria-pressed', 'false');
  await button(page, '30 min').tap();
  await expect(page.getByText('Game 1 of 3')).toBeVisible();
  await page.getByLabel('Warm-up', { exact: true }).selectOption('With a Vengeance');
  await button(page, 'Drop: Game 2').tap();
  await check(page, 'the planner');
  await button(page, 'Start game').tap();
  await expect(page.getByText('Game 1 of 2')).toBeVisible();
  await expect(log(page)).toContainText('With a Vengeance begins');
});
