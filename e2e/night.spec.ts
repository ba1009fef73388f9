import { byMouse, winRound } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import {
  button,
  chooseGame,
  confirm,
  expect,
  fromMenu,
  group,
  log,
  openSettings,
  PHONE,
  test,
  winner,
} from './support/party.ts';

const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

test('one link lasts a night', async ({ party }) => {
  test.setTimeout(300_000);
  const { page: ann, invite, watch } = await party.host('Flip 7', 'Ann');
  const [bo, cy] = [await party.join(invite, 'Bo'), await party.join(invite, 'Cy', PHONE)];
  const [screen] = await Promise.all([
    ann.context().waitForEvent('page'),
    ann.getByRole('link', { name: 'Open the big screen' }).click(),
  ]);
  await expect(screen.getByRole('img', { name: 'QR code to join' })).toBeVisible();
  await openSettings(ann);
  await ann.getByLabel('Odds helper').check();
  await ann.getByLabel('Target').selectOption('25');
  await ann.getByLabel('Pace').selectOption('Fast');
  await button(ann, 'Start game').click();
  await expect(screen.getByRole('list', { name: 'The table' })).toBeVisible();

  const di = await party.join(invite, 'Di', PHONE);
  await expect(di.getByText('will play in the next game')).toBeVisible();
  // No odds show until somebody holds a card, and the first one dealt may have to be aimed.
  const showsOdds = screen
    .getByText(/% bust/)
    .first()
    .waitFor({ timeout: 60_000 });
  await Promise.all([showsOdds, ...[ann, bo, cy].map(playFlip7)]);
  async function result(page) {
    const ending = [winner(page), page.getByRole('list', { name: 'Final standings' })];
    const texts = await Promise.all(ending.map((part) => part.textContent()));
    await button(page, 'Review').click();
    return [...texts, await page.getByRole('region', { name: 'Points by round' }).textContent()];
  }
  const live = await result(di);
  await expect(winner(screen)).toHaveText(live[0]);
  const replayPath = await di.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');
  await button(di, 'Close').click();

  await fromMenu(ann, 'Leave the room');
  await button(ann, 'Yes, do it').click();
  await expect(ann.getByRole('heading', { name: 'You have left the room.' })).toBeVisible();
  await button(bo, 'Change game').click();
  await chooseGame(bo, 'Flip Hop');
  await openSettings(bo);
  await bo.getByLabel('Hard').check();
  await expect(players(di)).toHaveText([/Bo.*host/, /Cy/, /Di/]);
  await button(bo, 'Options for Cy').click();
  await bo.getByLabel('Plays in the next game').uncheck();
  await button(bo, 'Start game').click();

  const eyes = party.client();
  await eyes.watch(watch.split('/').at(-1));
  await button(bo, 'Flip the objective').click();
  await expect(screen.getByRole('list', { name: 'Racers' }).getByRole('listitem')).toHaveText([/Bo/, /Di/]);
  await button(di, 'Claim').tap();
  await button(bo, 'Invent your own').click();
  await bo.getByRole('textbox', { name: 'Your forfeit' }).fill('Hop');
  await button(bo, 'Propose').click();
  await button(di, 'Flip the objective').tap();
  await button(di, 'Claim').tap();
  await expect(winner(screen)).toHaveText('Bo wins');

  const wins = (name) => Number(live[0] === `${name} wins`) + Number(name === 'Bo');
  for (const [name, games] of [
    ['Ann', 1],
    ['Bo', 2],
    ['Cy', 1],
    ['Di', 1],
  ]) {
    const row = screen.getByRole('table', { name: 'Tonight’s scoreboard' }).getByRole('row', { name });
    await expect(row.getByRole('cell')).toHaveText([/\d+/, `${wins(name)}`, `${games}`]);
  }

  const replay = await party.open(replayPath);
  await expect(log(replay)).toContainText('draws');
  await button(replay, 'Pause').click();
  await replay.getByRole('slider').press('End');
  expect(await result(replay)).toEqual(live);
  await button(replay, 'Close').click();
  await button(replay, 'Step back').click();
  await expect(winner(replay)).toHaveCount(0);
});

test('the host keeps order: chat, striking, hiding, renewing, locking and removing', async ({ party }) => {
  const { page: ann, invite } = await party.host('Flip 7', 'Ann');
  const rude = await party.join(invite, 'Rude', PHONE);
  await button(rude, 'Chat').tap();
  await rude.getByRole('textbox', { name: 'Message' }).fill('Nasty words');
  await button(rude, 'Send').tap();
  await button(ann, 'Chat, 1 unread').click();
  await button(ann, 'Strike “Nasty words”').click();
  await expect(rude.getByRole('dialog')).toContainText('struck by the host');
  await button(ann, 'Close').click();
  await button(ann, 'Options for Rude').click();
  await button(ann, 'Strike the name').click();
  for (const page of [ann, rude]) await expect(page.locator('body')).not.toContainText(/Rude|Nasty/);

  await fromMenu(ann, 'Room options');
  await confirm(ann, 'Renew the links');
  await expect(rude).not.toHaveURL(new RegExp(invite.slice(-6)));
  const code = rude.url().slice(-6);
  await ann.getByLabel('Lock the room').check();
  await ann.getByLabel('Hide the code').check();
  await expect(ann).toHaveURL(/\/r\/-$/);
  await ann.reload();
  await expect(players(ann)).toHaveCount(2);
  await expect(ann.locator('body')).not.toContainText(code);

  const stranger = await party.open(invite);
  await expect(stranger.getByRole('heading', { name: 'replaced this link' })).toBeVisible();
  await stranger
    .getByRole('textbox', { name: 'Room code' })
    .fill(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}. `);
  await button(stranger, 'Join').click();
  await expect(stranger.getByRole('heading', { level: 1 })).toContainText('locked');

  await button(ann, /Options for (?!Ann)/).click();
  await confirm(ann, 'Remove');
  await expect(rude.getByRole('heading', { name: 'removed you' })).toBeVisible();
  await rude.reload();
  await expect(rude.getByRole('heading', { name: 'removed you' })).toBeVisible();
});

test('a latecomer takes over a bot, the host pauses, and a seat moves to another device', async ({ party }) => {
  const { page: ann, invite, watch } = await party.host('Flip Hop', 'Ann');
  await button(ann, 'Add bot').click();
  await button(ann, 'Start game').click();
  const bo = await party.join(invite, 'Bo', PHONE);
  await button(bo, 'Take over from Pixel').tap();
  await button(ann, 'Agree').click();
  await expect(button(bo, 'Claim')).toBeVisible();

  await fromMenu(ann, 'Pause the game');
  await expect(bo.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await fromMenu(bo, 'Move to another device');
  const laptop = await party.open(await bo.getByRole('textbox', { name: 'Private seat link' }).inputValue());
  await expect(laptop).not.toHaveURL(/#/);
  await bo.close();
  await button(ann, 'Resume').click();
  await expect(group(laptop, 'Objective')).toBeVisible();
  const eyes = party.client();
  await eyes.watch(watch.split('/').at(-1));
  await winRound(laptop, eyes, 1, byMouse);
});
