import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '@flipnight/harness/processes';
import type { Browser, CDPSession, Page } from '@playwright/test';

export const SLOWDOWN = 4;
const FINGER_DOWN_MS = 60;

export const newPhone = (browser: Browser): Promise<Page> =>
  browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

export async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** On an insecure origin Chromium asks for gzip and not Brotli, as a phone on a home network does. */
export async function openInvite(browser: Browser, { port }: Server, code: string): Promise<Page> {
  const page = await newPhone(browser);
  await page.goto(`http://party.test:${port}/r/${code}`, { waitUntil: 'networkidle' });
  await page.getByRole('textbox', { name: 'Your name' }).waitFor();
  return page;
}

export async function joinFully(page: Page): Promise<void> {
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('button', { name: 'Join' }).tap();
  await page.getByRole('button', { name: 'Game settings' }).waitFor();
}

export const joinSlowly = (page: Page): Promise<void> => joinFully(page).then(() => slowDown(page));

/** A finger lands on the first point, is dragged through the rest, and lifts. Playwright's own tap runs scripts on the thread that is timed. */
export async function touch(screen: CDPSession, path: readonly { x: number; y: number }[]): Promise<void> {
  for (const [step, finger] of path.entries())
    await screen.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints: [finger] });
  await sleep(FINGER_DOWN_MS);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
