import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, ROOT, startServer, tempFolder } from '@flipnight/harness/processes';
import { makeStandIn } from '@flipnight/harness/tunnel';
import { check } from './support/axe.ts';

import { button, expect, test, winner } from './support/party.ts';
import { playWithGuest, visitors } from './support/visitors.ts';

test.use({ serviceWorkers: 'allow' });

function unpacked() {
  const [out, folder] = [tempFolder(), tempFolder()];
  const printed = execFileSync(join(ROOT, 'node_modules/.bin/tsx'), ['scripts/package.ts', '--out', out], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', printed.trim().split('\n').at(-1), '-C', folder]);
  expect(readdirSync(folder)).toHaveLength(1);
  return join(folder, readdirSync(folder)[0], 'flipnight');
}

test('the download needs no Node and no terminal: a tunnel, a game, Stop, and the room again', async () => {
  test.skip(process.platform !== 'linux', 'The release workflow tries the download on each system');
  const [standIn, home] = [await makeStandIn(), tempFolder()];
  const line = [
    'env',
    '-i',
    `HOME=${home}`,
    `PATH=${standIn.folder}`,
    unpacked(),
    '--host',
    '127.0.0.1',
    '--tunnel-dns',
    standIn.dns,
  ];
  const start = async () => {
    const server = await new Daemon(line, 0, /\/admin#\S+\s/).start();
    return { server, admin: /http\S+\/admin#\S+/.exec(server.output)[0] };
  };
  const { server, admin } = await start();
  const second = await start();
  expect(second.admin).toBe(admin);
  expect(second.server.output).toContain('already running');

  const { open, close } = await visitors('*.trycloudflare.com', standIn.port);
  const operator = await open(admin);
  await expect(operator.getByRole('heading', { name: 'This server' })).toBeVisible();
  await expect(operator).not.toHaveURL(/#/);
  await operator.getByRole('switch', { name: 'Let friends elsewhere join' }).click();
  await expect(operator.getByRole('textbox', { name: 'Address to share' })).toHaveValue(/trycloudflare/);
  await check(operator, 'the operator’s page');

  const [ann] = await Promise.all([
    operator.waitForEvent('popup'),
    operator.getByRole('link', { name: 'Host a game' }).click(),
  ]);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Host Flip 7').click();
  await expect(ann.getByRole('switch', { name: 'Let friends elsewhere join' })).toBeChecked();
  const invite = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
  expect(invite).toContain('trycloudflare');
  const bo = await playWithGuest(open, ann, invite);
  const heading = await winner(bo).textContent();

  const [backup] = await Promise.all([
    operator.waitForEvent('download'),
    button(operator, 'Download a backup').click(),
  ]);
  expect(readFileSync(await backup.path(), 'latin1')).toMatch(/^SQLite format 3/);
  await button(operator, 'Stop Flipnight').click();
  await expect(operator.getByText('Flipnight has stopped')).toBeVisible();
  await expect.poll(() => server.isRunning).toBe(false);

  const again = await start();
  expect(again.admin).toBe(admin);
  await ann.reload();
  await expect(winner(ann)).toHaveText(heading);
  await operator.reload();
  await expect(operator.getByRole('main')).toContainText(invite.slice(-6));
  await close();
  await again.server.stop('SIGTERM');
});

test('a server with a password asks each host for it once, and no guest', async ({ browser }) => {
  const server = await startServer({ flags: ['--host-password', 'open sesame'] });
  const [ann, bo] = [await browser.newPage(), await browser.newPage()];
  await ann.goto(server.url);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Host Flip 7').click();
  for (const password of ['open barley', 'open sesame']) {
    await ann.getByRole('textbox', { name: 'Host password' }).fill(password);
    await button(ann, 'Continue').click();
    if (password === 'open barley')
      await expect(ann.getByRole('dialog').getByText('That is not the password')).toBeVisible();
  }
  await ann.waitForURL(/\/r\//);
  await bo.goto(ann.url());
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(bo, 'Join').click();
  await expect(bo.getByText('You’re in, Bo!')).toBeVisible();
  await ann.goto(server.url);
  await button(ann, 'Host Flip Hop').click();
  await expect(button(ann, 'Start game')).toBeVisible();
  await Promise.all([ann.close(), bo.close(), server.stop()]);
});
