import { button, expect, STILL, test } from './support/party.ts';

const VIEW = /\/assets\/view-.*\.js$/;

test('games are fetched while the lobby waits, and Start shows no spinner', async ({ party }) => {
  const { host, path, friend } = await party.room('flip7');
  const [fetched, fetching] = [[], new Set()];
  function prepare(page) {
    page.on('request', (request) => request.url().includes('/assets/') && fetching.add(request));
    page.on('requestfinished', (request) => fetching.delete(request) && fetched.push(request.url()));
  }
  const ann = await party.join(path, 'Ann', { ...STILL, prepare });
  await friend('Bo');
  const table = ann.getByRole('list', { name: 'The table' });

  async function toLobby() {
    await host.send({ type: 'end', match: host.room.match.number });
    await expect(button(ann, 'Game settings')).toBeVisible();
  }
  async function hasFetched(games) {
    await expect.poll(() => [fetched.filter((url) => VIEW.test(url)).length, fetching.size]).toEqual([games, 0]);
    await expect
      .poll(() => ann.evaluate(() => [...document.fonts].every(({ status }) => status === 'loaded')))
      .toBe(true);
  }
  async function fetchedByStart(shown) {
    const before = fetched.length;
    await host.send({ type: 'start' });
    await expect(shown).toBeVisible();
    return [...fetched.slice(before), ...fetching];
  }

  await hasFetched(1);
  await expect(button(ann, 'Game settings')).toBeVisible();
  await ann.evaluate(() => {
    window.spinners = 0;
    const count = () => (window.spinners += document.querySelectorAll('[aria-busy=true]').length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
  });
  expect(await fetchedByStart(table)).toEqual([]);

  // The host changes game, and starts before a slow link has brought it.
  await toLobby();
  const held = [];
  await ann.route(VIEW, (route) => held.push(route), { times: 1 });
  await host.send({ type: 'configure', game: 'vengeance' });
  await expect.poll(() => held.length).toBe(1);
  await host.send({ type: 'start' });
  await host.until(({ draws }) => draws > 0);
  await held[0].continue();
  await expect(table).toBeVisible();

  // A plan's later games come before their turn.
  await toLobby();
  await host.send({ type: 'plan', minutes: 30 });
  expect(host.room.game).not.toBe('flip-hop');
  await hasFetched(3);
  await host.send({ type: 'configure', game: 'flip-hop' });
  await expect(ann.getByRole('heading', { name: 'Flip Hop', level: 1 })).toBeVisible();
  await hasFetched(3);
  expect(await fetchedByStart(ann.locator('[data-part=objective]'))).toEqual([]);
  expect(await ann.evaluate(() => window.spinners)).toBe(0);
});
