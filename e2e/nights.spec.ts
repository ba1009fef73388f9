import { readFileSync } from 'node:fs';
import { range } from '@flipnight/rules/lists';
import { strFromU8, unzipSync } from 'fflate';
import { check } from './support/axe.ts';
import { byTouch, winRound } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import {
  button,
  chooseGame,
  confirm,
  expect,
  fromMenu,
  group,
  openSettings,
  STILL,
  TELEVISION,
  test,
  winner,
} from './support/party.ts';

async function lobby(party, game, night) {
  const { page: ann, invite, watch } = await party.host(game, 'Ann', STILL);
  const bo = await party.join(invite, 'Bo', STILL);
  const eyes = party.client();
  await eyes.watch(watch.split('/').at(-1));
  await ann.getByRole('radio', { name: night }).check();
  await eyes.until((_, { options }) => options.night === night.toLowerCase());
  await openSettings(ann);
  return { ann, bo, eyes, invite };
}

async function endNight(host, other) {
  await button(host, 'Scores').click();
  await confirm(host, 'End the night');
  await expect(other.getByRole('heading', { name: /champion/ })).toBeVisible();
  await check(other, 'champion');
}

test('a family night waits for everybody, helps the child, and reads at twice the size', async ({ party }) => {
  const { ann, bo, eyes } = await lobby(party, 'Flip Hop', 'Family');
  await ann.getByLabel('Cards to win').selectOption('1');
  await button(ann, 'Options for Bo').click();
  await ann.getByLabel('Tiles already right').selectOption('7');
  await expect(bo.getByText('Starts with 7 tiles right')).toBeVisible();
  await check(ann, 'lobby');
  await button(ann, 'Start game').click();
  await button(ann, 'Ready').click();
  await expect(ann.getByText('Waiting for Bo')).toBeVisible();
  await expect(bo.getByText('1 of 3:')).toBeVisible();
  await check(bo, 'ready check');
  expect(eyes.room.match.clock.is).toBe('stopped');
  await button(bo, 'Ready').click();
  await button(ann, 'Flip the objective').click();
  await winRound(bo, eyes, 1, byTouch);
  expect(eyes.state.verdicts[0].lines[1].par).toBeLessThan(8);

  await button(ann, 'Change game').click();
  await chooseGame(ann, 'Flip 7');
  await expect(bo.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText('Head start +25');
  await fromMenu(bo, 'Large text', 'checkbox');
  await bo.keyboard.press('Escape');
  const size = () => bo.evaluate('getComputedStyle(document.body).fontSize');
  expect(await size()).toBe('20.8px');
  await fromMenu(bo, 'Large text', 'checkbox');
  await bo.keyboard.press('Escape');
  await (await bo.context().newCDPSession(bo)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(size).toBe('32px');
  await check(bo, 'lobby at 200%');
  await openSettings(ann);
  await ann.getByLabel('Pace').selectOption('Fast');
  await button(ann, 'Start game').click();
  await button(ann, 'Go on').click();
  await check(bo, 'table at 200%');
  await fromMenu(ann, 'Last round');
  await expect(bo.getByText('Last round')).toBeVisible();
  await Promise.all([ann, bo].map(playFlip7));
  await endNight(ann, bo);
});

test('a team night is played all at once, and a team wins', async ({ party }) => {
  const { ann, bo, eyes, invite } = await lobby(party, 'Flip 7', 'Team');
  for (const _ of range(3)) await button(ann, 'Add bot').click();
  await ann.getByLabel('Target').selectOption('25');
  await ann.getByLabel('Pace').selectOption('Fast');
  await expect(bo.getByRole('img', { name: 'Team Star' })).toHaveCount(3);
  const screen = await party.open(`${invite}/screen`, { reducedMotion: 'reduce' });
  await button(ann, 'Start game').click();
  const seen = expect(screen.getByText(/\d of \d have chosen/)).toBeVisible({ timeout: 60_000 });
  await Promise.all([seen, ...[ann, bo].map(playFlip7)]);
  await expect(winner(screen)).toHaveText(/^Team (Star|Moon) wins$/);
  expect(eyes.state.settings.allAtOnce).toBe(true);
  await check(screen, 'finale');
  await endNight(ann, screen);
});

test('a stream’s audience comes by its own code, predicts, votes, and sends somebody to a seat', async ({ party }) => {
  const { ann, bo, eyes, invite } = await lobby(party, 'Flip Hop', 'Stream');
  await ann.getByLabel('Cards to win').selectOption('1');
  await ann.getByLabel('Forfeits', { exact: true }).selectOption('In person');
  await ann.getByLabel('Ready check').selectOption('Every round');
  const screen = await party.open(`${invite}/screen`, { ...TELEVISION, reducedMotion: 'reduce' });
  const code = await screen.getByText(/^[A-Z]{7}$/).textContent();
  const fan = await party.open('/', STILL);
  await fan.getByRole('textbox', { name: 'Room code' }).fill(code.toLowerCase());
  await button(fan, 'Join').click();
  await button(fan, '0 points').click();
  for (const name of ['sh1thead', 'Anushka']) {
    await fan.getByRole('textbox', { name: 'Your name' }).fill(name);
    await button(fan, 'Save').click();
    if (name !== 'Anushka') await expect(fan.getByRole('dialog')).toContainText('kinder words');
  }
  await button(ann, 'Start game').click();
  await expect(group(fan, 'Your prediction').getByRole('button')).toHaveText(['Ann', 'Bo']);
  await check(fan, 'predicting');
  await button(ann, 'Go on').click();
  await button(ann, 'Flip the objective').click();
  await button(ann, 'Claim').click();
  await group(fan, 'Your vote').getByRole('button').nth(1).click();
  await eyes.until(({ phase }) => phase.audience === 1);
  const { forfeit } = eyes.state.phase.options[1];
  await button(group(fan, 'Your prediction'), 'Bo').click();
  expect(eyes.state.racers[0].forfeits[0].forfeit).toEqual(forfeit);
  await button(ann, 'Go on').click();
  await button(bo, 'Flip the objective').click();
  await expect(fan.getByText('Your prediction: Bo')).toBeVisible();
  await winRound(bo, eyes, 1, byTouch);
  await expect(button(fan, '5 points')).toBeVisible();
  await expect(screen.getByRole('list', { name: 'Audience table' })).toHaveText('Anushka5');
  await expect(winner(screen)).toHaveText('Bo wins');
  await check(screen, 'with an audience');
  for (const page of [screen, fan]) expect(page.url() + (await page.content())).not.toContain(invite.slice(-6));

  await button(fan, 'Ask for a seat').click();
  await button(ann, 'Waiting for you').click();
  await button(ann, 'Let in').click();
  await ann.keyboard.press('Escape');
  await expect(fan).toHaveURL(new RegExp(invite.slice(-6)));
  await endNight(ann, fan);
});

test('a kept room gives everybody their place back at another origin, with empty storage', async ({ party }) => {
  const { page: ann, invite } = await party.host('Flip 7', 'Ann');
  const bo = await party.join(invite, '=Bo');
  await fromMenu(ann, 'Keep this room');
  await expect(ann.getByRole('note')).toContainText('may change');
  await button(ann, 'Keep it').click();
  await ann.getByRole('textbox', { name: 'Room name' }).fill('Fridays');
  await button(ann, 'Save').click();
  const recovery = await ann.getByRole('textbox', { name: 'Recovery link' }).inputValue();
  await ann.keyboard.press('Escape');
  await openSettings(ann);
  await ann.getByLabel('Target').selectOption('25');
  await ann.getByLabel('Pace').selectOption('Fast');
  await button(ann, 'Start game').click();
  await Promise.all([ann, bo].map(playFlip7));
  const champion = (await winner(ann).textContent()).replace(' wins', '');
  await Promise.all([ann, bo].map((page) => page.close()));

  const owner = await party.open(recovery, STILL);
  await button(owner, 'Change game').click();
  const [impostor, boAgain] = [await party.open(invite, STILL), await party.open(invite, STILL)];
  await expect(impostor.getByRole('heading', { name: 'Fridays' })).toBeVisible();
  await expect(impostor.getByRole('button', { name: /^I am/ })).toHaveText(['I am =Bo']);
  await button(impostor, 'I am =Bo').click();
  await button(owner, 'Not now').click();
  await expect(impostor.getByText('The host said “not now”')).toBeVisible();
  await check(impostor, 'refused');
  await button(boAgain, 'I am =Bo').click();
  await button(owner, 'Agree').click();
  await expect(boAgain.getByRole('listitem').filter({ hasText: '=Bo' }).first()).toContainText('you');

  await button(owner, 'History').click();
  const league = owner.getByRole('region', { name: 'League table' });
  await expect(league.getByRole('row').nth(1)).toHaveText(`${champion}511011`);
  await expect(owner.getByRole('link', { name: /Highest score in Flip 7/ })).toBeVisible();
  await check(owner, 'history');
  const [csv] = await Promise.all([
    owner.waitForEvent('download'),
    button(owner, 'Download the results (CSV)').click(),
  ]);
  expect(readFileSync(await csv.path(), 'utf8')).toContain(`"'=Bo"`);
  const [book] = await Promise.all([
    owner.waitForEvent('download'),
    button(owner, /^Download for a spreadsheet/).click(),
  ]);
  const parts = Object.values(unzipSync(readFileSync(await book.path())))
    .map((bytes) => strFromU8(bytes))
    .join();
  expect(parts).toContain('>=Bo</t>');
  expect(parts).not.toContain('<f>');
  await owner.getByText('Two entries, one person?').click();
  await expect(button(owner, 'Merge them')).toHaveCount(0);
  await owner.getByLabel('This entry').selectOption('=Bo');
  await owner.getByLabel('Belongs to').selectOption('Ann');
  await expect(owner.getByText('=Bo and Ann become one person')).toBeVisible();
  await button(owner, 'Merge them').click();
  // A game against oneself is no league game.
  await expect(league).toHaveCount(0);
  await button(owner, 'Undo: =Bo is not Ann').click();
  await expect(league.getByRole('rowheader')).toHaveCount(2);
  await confirm(owner, 'Start a new season');
  await expect(owner.getByRole('dialog')).toContainText('No game has finished yet');
  await owner.keyboard.press('Escape');
  await fromMenu(owner, 'Manage this room');
  await confirm(owner, 'Delete this room');
  await expect(boAgain.getByRole('heading', { name: 'owner has deleted it' })).toBeVisible();
});
