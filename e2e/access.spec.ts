import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { expect, PHONE, STILL, test } from './support/party.ts';

const LONGEST = 'W'.repeat(20);

async function checkDialog(page, opener, screen) {
  await opener.click();
  await expect(page.getByRole('dialog').getByRole('region').first()).not.toBeEmpty();
  await check(page, screen);
  await page.keyboard.press('Escape');
}

for (const locale of ['en-GB', 'fr-FR']) {
  const device = { ...PHONE, viewport: { width: 320, height: 640 }, locale, reducedMotion: 'reduce' };

  async function seated(party, game, settings) {
    const room = await party.room(game, { ...settings });
    const page = await party.join(room.path, LONGEST, device);
    const friends = [await room.friend(LONGEST), await room.friend(LONGEST), await room.friend(LONGEST)];
    return { ...room, page, friends };
  }

  test(`${locale}: the way in, the lobby and its menus`, async ({ party }) => {
    const { page, host, path } = await seated(party, 'flip-hop');
    const visitor = await party.open('/', device);
    await expect(visitor.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
    await visitor.getByRole('button', { expanded: false }).first().click();
    await check(visitor, 'home');
    for (const route of [
      '/rules/flip7',
      '/rules/flip-hop',
      '/rules/vengeance',
      '/daily',
      '/daily/flip-hop',
      path,
      '/r/BBBBBB',
      `${path}/screen`,
      `/w/${host.room.links.watch}`,
    ]) {
      await visitor.goto(new URL(route, visitor.url()).href);
      await check(visitor, route);
    }
    await host.send({ type: 'addBot' });
    await host.send({ type: 'chat', text: 'W'.repeat(200) });
    await host.send({ type: 'handOver', person: host.room.people[1].id });
    await page
      .getByRole('button', { name: /^Options (for|pour) W/ })
      .last()
      .click();
    await page.getByRole('button', { name: /^(Game settings|Réglages)/ }).click();
    await check(page, 'lobby');
    await checkDialog(page, page.getByRole('button', { name: /^(Chat|Discussion)/ }), 'chat');
    const menu = page.getByRole('button', { name: 'Menu' });
    await checkDialog(page, menu, 'menu');
    for (const name of [
      /Room options|Options du salon/,
      /Change my name|Changer de nom/,
      /another device|d’appareil/,
    ]) {
      await menu.click();
      await checkDialog(page, page.getByRole('dialog').getByRole('button', { name }), `${name}`);
    }
  });

  test(`${locale}: Flip 7, its result and its replay`, async ({ party }) => {
    const { page, host, stage, friends, path } = await seated(party, 'flip7', { odds: true, turnSeconds: 0 });
    const hands = [
      ['12', '0', 'x2', '+10', 'second'],
      ['1', '2', '3', '4', '5', '6'],
      ['7', '8', '9', '10', '11'],
    ];
    await stage((opening) => {
      const state = flip7Position({ hands, next: ['freeze'], totals: [199, 5, 6, 7] })(opening);
      return {
        ...state,
        hands: state.hands.map((hand, seat) => ({ ...hand, status: ['active', 'active', 'frozen', 'bust'][seat] })),
      };
    });
    await expect(page.getByRole('button', { name: /^(Hit|Carte)$/ })).toBeEnabled();
    await check(page, 'turn');
    await checkDialog(page, page.getByRole('button', { name: /^(Draw pile|Pioche)/ }), 'piles');
    await checkDialog(page, page.getByRole('button', { name: /Score sheet|Feuille/ }), 'score sheet');
    await check(await party.join(path, LONGEST, device), 'latecomer');
    await page.keyboard.press('h');
    await expect(page.locator('fieldset').getByRole('button')).toHaveCount(2);
    await check(page, 'targets');
    await page.getByRole('group').getByRole('button').last().click();
    await friends[0].until(({ phase }) => phase.is === 'turn');
    await friends[0].play({ type: 'stay', ask: friends[0].state.ask });
    await expect(page.getByText('× 2 + 10 = 34')).toBeVisible();
    await check(page, 'scores');
    await expect(page.getByRole('heading', { name: /wins|gagne/ })).toBeVisible();
    await check(page, 'result');
    await check(await party.open(`/replay/${host.room.match.replay}`, device), 'replay');
  });

  test(`${locale}: Flip Hop and its result`, async ({ party }) => {
    const { page, host, stage, friends } = await seated(party, 'flip-hop', { hard: true });
    const pause = (paused) => host.send({ type: 'pause', match: host.room.match.number, paused });
    await host.send({ type: 'start' });
    await expect(page.getByRole('button', { name: /objecti/ })).toBeVisible();
    await check(page, 'try it');
    await stage(hopPosition({ forfeits: [['count', { kind: 'invented', text: 'W'.repeat(80), trigger: 'flip' }]] }));
    await expect(page.getByRole('group', { name: /^Objecti/ })).toBeVisible();
    await check(page, 'race');
    await checkDialog(page, page.getByRole('button', { name: /^(Forfeits|Gages)$/ }), 'forfeits');
    await check(
      await party.open(`/w/${host.room.links.watch}/screen`, { ...device, viewport: { width: 1920, height: 1080 } }),
      'big screen',
    );
    await pause(true);
    await expect(page.getByRole('heading', { name: /Pause/ })).toBeVisible();
    await check(page, 'paused');
    await pause(false);
    await friends[0].play({ type: 'claim', round: 1, act: 0 });
    await expect(page.getByRole('region', { name: 'Verdict' })).toBeVisible();
    await check(page, 'verdict');
    await page.getByRole('button', { name: /^Invent/ }).click();
    await check(page, 'vote');
    await stage(hopPosition({ faceDown: [0, 1, 2, 2] }));
    await friends[0].until((state) => state?.phase.is === 'race' && state.racers[1].faceDown);
    await friends[0].play({ type: 'claim', round: 1, act: 0 });
    await expect(page.getByRole('heading', { name: /wins|gagne/ })).toBeVisible();
    await check(page, 'result');
  });
}

test('forfeits too long for their box can be scrolled by keyboard, before a race and in it', async ({ party }) => {
  const room = await party.room('flip-hop', { forfeits: 'inPerson' });
  const page = await party.join(room.path, 'Ann', STILL);
  await room.friend('Bo');
  const long = ['W', 'M', 'Q'].map((letter) => ({ kind: 'invented', text: letter.repeat(80), trigger: 'flip' }));
  const racing = hopPosition({ forfeits: [long, long] });
  async function scrolls(box, screen) {
    await expect(box).toHaveAttribute('tabindex', '0');
    await box.press('End');
    await expect.poll(() => box.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await check(page, screen);
  }
  await room.stage(racing);
  await expect(page.getByRole('group', { name: 'Objective' }).getByRole('img')).toHaveCount(9);
  await scrolls(page.locator('[data-part=status] > .grow'), 'race');
  await room.stage((opening) => ({ ...racing(opening), phase: { ...opening.phase, until: 60_000 } }));
  await scrolls(page.getByRole('region', { name: 'Forfeits' }), 'ready');
});
