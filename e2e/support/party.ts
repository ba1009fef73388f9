import { Client } from '@flipnight/harness/client';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { test as base, expect } from '@playwright/test';

export { expect };

const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const STILL = { ...PHONE, reducedMotion: 'reduce' };

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const log = (page) => page.getByRole('log', { name: 'Game log' });
export const hand = (page) => page.getByRole('region', { name: 'Your hand' });
export const winner = (page) => page.getByRole('heading', { name: / wins$/ });

export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** Unfolds the lobby's single settings. */
export const openSettings = (page) => button(page, 'Game settings').click();

export async function chooseGame(page, game) {
  await button(page, 'Change').click();
  await button(page.getByRole('dialog'), game).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function playAlone(page, way) {
  await button(page, 'Play alone').click();
  await button(page, way).click();
}

export async function confirm(page, name) {
  await button(page, name).click();
  await button(page, 'Yes, do it').click();
}

export async function fromMenu(page, item, role = 'button') {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole(role, { name: item, exact: true }).click();
}

const OUTAGE = /WebSocket|Failed to load resource|Failed to fetch dynamically imported module|Unable to preload CSS/;

/** A built server of the test's own, with ways to bring people to it. Any console error fails the test. */
export const test = base.extend({
  phonesMove: [false, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  server: async ({}, use) => use(await startServer()),
  party: async ({ browser, phonesMove, server }, use) => {
    const errors = [];
    const opened = [];
    const party = {
      server,
      /** Set by tests that break the network on purpose, which the browser itself reports. */
      expectsOutages: false,

      /** Each page has a browser context of its own. Phones come by an insecure origin, as on a home network. */
      async open(path, { port = server.port, prepare, isElsewhere, ...device } = LAPTOP) {
        // Animating in software is dear, so only phones do, and only in the specs that ask.
        const context = await browser.newContext({
          reducedMotion: device.isMobile && phonesMove ? 'no-preference' : 'reduce',
          ...device,
        });
        opened.push(context);
        context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        context.on('weberror', (error) => errors.push(error.error().stack));
        const page = await context.newPage();
        await prepare?.(page);
        const { pathname, hash } = new URL(path, server.url);
        await page.goto(
          isElsewhere ? path : `http://${device.hasTouch ? 'party.test' : 'localhost'}:${port}${pathname}${hash}`,
        );
        return page;
      },

      async join(path, name, device) {
        const page = await party.open(path, device);
        await page.getByRole('textbox', { name: /Your name|Votre nom/ }).fill(name);
        await button(page, /^(Join|Rejoindre)$/).click();
        await expect(button(page, 'Menu')).toBeVisible();
        return page;
      },

      async host(game, name, device) {
        const page = await party.open('/', device);
        await page.getByRole('textbox', { name: 'Your name' }).fill(name);
        await button(page, `Host ${game}`).click();
        const link = (label) => page.getByRole('textbox', { name: label }).inputValue();
        await button(page, 'More ways in').click();
        return { page, invite: await link('Invite link'), watch: await link('Watch link') };
      },

      client(options) {
        opened.push(new Client(server.url, options));
        return opened.at(-1);
      },

      /** A room whose host has no screen and no seat, and can start a game from any position. */
      async room(game, settings = {}) {
        const host = await party.client().host({ game, settings });
        await host.send({ type: 'role', person: host.you, role: 'spectator' });
        return {
          host,
          path: `/r/${host.code}`,
          friend: (name) => party.client().join(host.code, name),
          async stage(position) {
            if (host.room.match) await host.send({ type: 'end', match: host.room.match.number });
            await host.enter(host.code);
            await stage(server.data, host, position);
          },
        };
      },
    };
    await use(party);
    await Promise.all(opened.map((each) => each.close()));
    await server.stop();
    expect(errors.filter((text) => !(party.expectsOutages && OUTAGE.test(text)))).toEqual([]);
  },
});
