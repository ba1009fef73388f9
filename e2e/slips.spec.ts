import { button, expect, fromMenu, STILL, test } from './support/party.ts';

test('Back closes whatever is open on top, and only then leaves the room', async ({ party }) => {
  const { page } = await party.host('Flip 7', 'Ann', STILL);
  await fromMenu(page, 'Room options');
  await page.getByLabel('Hide the code').click();
  await expect(page).toHaveURL(/\/r\/-$/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/\/r\/-$/);
  // A sheet that is closed in any other way leaves nothing behind for Back to use up.
  await button(page, 'Menu').click();
  await Promise.all([page.waitForEvent('framenavigated'), button(page, 'Close').click()]);
  await expect(button(page, 'Start game')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Host Flip 7')).toBeVisible();
});

test('a half-typed line outlasts its sheet and a reload', async ({ party }) => {
  const page = await party.join((await party.room('flip7')).path, 'Ann', STILL);
  const field = page.getByRole('textbox', { name: 'Message' });
  await button(page, 'Chat').click();
  await field.fill('Half a thou');
  await page.reload();
  await button(page, 'Chat').click();
  await expect(field).toHaveValue('Half a thou');
});
