// From an invite link to the first card, on a slow link.

import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import { range, sum } from '@flipnight/rules/lists';
import type { Browser, Page } from '@playwright/test';
import type { Figures } from './load.ts';
import { openInvite, slowDown } from './phone.ts';

/** 400 kbit/s. */
const SLOW_LINK = { offline: false, latency: 100, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const TYPING_MS = 3000;

/** Resolves in the first frame that has such an element. */
const drawn = (page: Page, selector: string): Promise<void> =>
  page.evaluate(`new Promise(function look(drawn) {
    requestAnimationFrame(() => (document.querySelector('${selector}') ? drawn() : look(drawn)));
  })`);

async function loadedKb(page: Page): Promise<number> {
  const entries = '[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]';
  return sum(await page.evaluate<number[]>(`${entries}.map((entry) => entry.transferSize)`)) / 1000;
}

/** Flip Hop's invite is the heaviest, by its cover. */
async function inviteKb(browser: Browser, server: Server): Promise<number> {
  const host = await new Client(server.url).host({ game: 'flip-hop' });
  const page = await openInvite(browser, server, host.code);
  const kb = await loadedKb(page);
  await page.close();
  host.close();
  return kb;
}

/** A guest takes three seconds over their name, and the host starts Flip 7 as soon as they are in. */
export async function joining(browser: Browser, server: Server): Promise<Figures> {
  const host = await new Client(server.url).host({ game: 'flip7' });
  for (const _ of range(2)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  const before = await loadedKb(page);
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINK);
  await slowDown(page);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await sleep(TYPING_MS);
  const tapped = performance.now();
  await page.getByRole('button', { name: 'Join' }).tap();
  await drawn(page, 'main li [data-part=character]');
  const joinToLobbyMs = performance.now() - tapped;
  await host.send({ type: 'start' });
  await drawn(page, '[data-part=seat] [data-card]');
  const joinToCardMs = performance.now() - tapped;
  const joinToCardKb = (await loadedKb(page)) - before;
  await page.close();
  host.close();
  return { inviteKb: await inviteKb(browser, server), joinToLobbyMs, joinToCardMs, joinToCardKb };
}
