import { join } from 'node:path';
import { Client } from '@flipnight/harness/client';
import { zeroPage } from '@flipnight/harness/damage';
import { startServer } from '@flipnight/harness/processes';
import { check } from './support/axe.ts';
import { button, expect, test } from './support/party.ts';

const KEY = 'a-key-of-twenty-letters';

test('an operator restores a backup after reading what it will do, undoes that, and is told of damage', async ({
  browser,
}) => {
  const server = await startServer({ flags: ['--admin-key', KEY], backsUp: true });
  const open = async () => (await new Client(server.url, { reconnection: false }).host({ game: 'flip7' })).code;
  const page = await browser.newPage();
  const early = await open();
  await page.goto(`${server.url}/admin#${KEY}`);
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a backup').click()]);
  const late = await open();

  await page.getByLabel('A backup to restore').setInputFiles(await backup.path());
  await expect(page.getByText('Rooms that will go: 1. Rooms that will come: 0.')).toBeVisible();
  await check(page, 'a restore that is about to be made');
  await button(page, 'Restore it').click();
  await expect(page.getByText('The backup has been restored.')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(early);
  await expect(page.getByRole('main')).not.toContainText(late);

  await button(page, 'Undo the restore').click();
  await page.getByRole('alert').filter({ hasText: 'just before the restore' }).getByRole('button').click();
  await expect(page.getByRole('main')).toContainText(late);

  await server.stop('SIGTERM');
  zeroPage(join(server.data, 'flipnight.db'), 1);
  await server.start();
  await expect(page.getByText(/The database was damaged.*It used a backup from/)).toBeVisible();
  await page.close();
  await server.stop('SIGTERM');
});
