import { LAUNCH } from '@flipnight/harness/browser';
import { chromium } from '@playwright/test';
import { playFlip7 } from './flip7.ts';
import { button, expect, openSettings } from './party.ts';

/** A browser for which some names lead to a port on loopback, with a certificate that nobody has signed. */
export async function visitors(names, port) {
  const browser = await chromium.launch({
    ...LAUNCH,
    args: [
      ...LAUNCH.args.slice(1),
      `--host-resolver-rules=MAP ${names} 127.0.0.1:${port}`,
      '--ignore-certificate-errors',
    ],
  });
  const open = async (url) => {
    const page = await browser.newPage({ viewport: { width: 900, height: 700 }, reducedMotion: 'reduce' });
    await page.goto(url);
    return page;
  };
  return { open, close: () => browser.close() };
}

/** Bo comes by the invite to Ann's lobby, and they play a short game of Flip 7 to its end. */
export async function playWithGuest(open, ann, invite) {
  const bo = await open(invite);
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(bo, 'Join').click();
  await expect(ann.getByRole('listitem').filter({ hasText: 'Bo' })).toBeVisible();
  await openSettings(ann);
  await ann.getByLabel('Target').selectOption('25');
  await ann.getByLabel('Pace').selectOption('Fast');
  await button(ann, 'Start game').click();
  await Promise.all([ann, bo].map(playFlip7));
  return bo;
}
