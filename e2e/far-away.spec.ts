import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, freePort, ROOT, startServer, tempFolder } from '@flipnight/harness/processes';
import { addressIn, startTunnelled } from '@flipnight/harness/tunnel';

import { button, expect, log, test, winner } from './support/party.ts';
import { playWithGuest, visitors } from './support/visitors.ts';

test.use({ serviceWorkers: 'allow' });

async function playTogether(open, home) {
  const ann = await open(home);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Host Flip 7').click();
  const invite = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
  expect(invite).toMatch(new RegExp(`^${home}r/[A-Z]{6}$`));
  await expect(ann).toHaveURL(invite);
  await button(ann, 'More ways in').click();
  await expect(ann.getByText('works only on this network')).toHaveCount(0);
  const bo = await playWithGuest(open, ann, invite);
  return { ann, bo };
}

test('a game goes through a tunnel, and at its next address everybody gets their seat back', async () => {
  const { server, port, pid } = await startTunnelled();
  const { open, close } = await visitors('*.trycloudflare.com', port);
  const first = addressIn(server);
  const { ann } = await playTogether(open, `${first}/`);
  const heading = await winner(ann).textContent();

  process.kill(pid(), 'SIGKILL');
  await expect.poll(() => addressIn(server)).not.toBe(first);
  const link = /Ann: (\S+)/.exec(server.output)[1];
  const annAgain = await open(link);
  await expect(button(annAgain, 'Play again')).toBeVisible();
  const boAgain = await open(link.split('#')[0]);
  await button(boAgain, 'I am Bo').click();
  await button(annAgain, 'Agree').click();
  await expect(winner(boAgain)).toHaveText(heading);
  await close();
  await server.stop('SIGTERM');
});

for (const directive of ['handle', 'handle_path']) {
  test(`a game is played under a path, behind Caddy’s ${directive}, by the manual’s recipe`, async () => {
    test.skip(!process.env.FLIPNIGHT_CADDY && !process.env.CI, 'Caddy is not to be had here');
    const home = 'https://example.org/games/';
    const server = await startServer({ flags: ['--public-url', home, '--trust-proxy', '1'] });
    const [folder, port] = [tempFolder(), await freePort()];
    const recipe = /```caddyfile\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'))[1];
    const onLoopback = `{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nhttps_port ${port}\n}\n`;
    writeFileSync(
      join(folder, 'Caddyfile'),
      onLoopback + recipe.replace('handle', directive).replace(':3000', `:${server.port}`),
    );
    const line = [
      'env',
      `HOME=${folder}`,
      `XDG_DATA_HOME=${folder}`,
      `XDG_CONFIG_HOME=${folder}`,
      process.env.FLIPNIGHT_CADDY,
      'run',
      '--config',
      join(folder, 'Caddyfile'),
    ];
    const caddy = await new Daemon(line, port, /certificate obtained successfully/).start();
    const { open, close } = await visitors('example.org', port);
    const { bo } = await playTogether(open, home);
    await button(bo, 'Review').click();
    const replay = await open(await bo.getByRole('link', { name: 'Watch the replay' }).evaluate(({ href }) => href));
    await expect(log(replay)).toContainText('draws');
    expect(await bo.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(home);
    await close();
    await Promise.all([caddy.stop(), server.stop()]);
  });
}

test('a lobby whose link is local says how to reach further', async ({ party }) => {
  const { page } = await party.host('Flip 7', 'Ann');
  await expect(page.getByText(/works only on this network.*let friends elsewhere join/)).toBeVisible();
});
