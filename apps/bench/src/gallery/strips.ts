import { setTimeout as sleep } from 'node:timers/promises';
import type { State } from '@flipnight/rules/cards/state';
import { item, range } from '@flipnight/rules/lists';
import type { Browser } from '@playwright/test';
import { film } from './film.ts';
import type { Moment } from './moments.ts';
import type { Tile } from './sheets.ts';
import { contactSheet } from './sheets.ts';
import { resize } from './shoot.ts';
import type { Size, Studio } from './studio.ts';
import { openStudio, SIZES } from './studio.ts';

const FRAMES = 6;
const SETTLE_MS = 700;

/** A frame from just before the move, and then some at even times after it. The largest size is the big screen's. */
async function strip(studio: Studio, { name, game, arrange, moves, ms }: Moment, size: Size): Promise<Tile[]> {
  const page = size === '1920x1080' ? studio.screen : studio.phone;
  await resize(page, size);
  await studio.stage(game, { turnSeconds: 0 }, arrange);
  await page.getByRole('log').getByText('begins').waitFor({ state: 'attached' });
  await sleep(moves.length > 0 ? SETTLE_MS : 0);
  const first = await page.screenshot({ type: 'jpeg' });
  // Times count from when the page first shows the move, however long a busy machine takes to bring it.
  await page.evaluate(`window.began = new Promise((noted) => new MutationObserver((changes) =>
    changes.some(({ target }) => !target.closest('[role=timer], header')) && noted(Date.now()),
  ).observe(document.querySelector('main'), { childList: true, subtree: true })), null`);
  let began = 0;
  async function act(): Promise<void> {
    for (const move of moves) {
      const { ask } = studio.host.state as State;
      await studio.host.play(typeof move === 'string' ? { type: move, ask } : { type: 'aim', ask, target: move });
    }
    began = await page.evaluate<number>('began');
    await sleep(ms + SETTLE_MS);
  }
  const frames = await film(page, act, 30, Math.min(SIZES[size][0], 700), 'jpeg');
  return range(FRAMES).map((step) => {
    const at = Math.round((ms * step) / (FRAMES - 1));
    const picture =
      step === 0 ? first : (frames.findLast((frame) => frame.at <= began + at) ?? item(frames, 0)).picture;
    return { picture, label: step === 0 ? name : `${at} ms` };
  });
}

/** Sheets of strips, by file name. */
export async function* strips(
  browser: Browser,
  moments: readonly Moment[],
  players: number,
  sizes = Object.keys(SIZES) as Size[],
): AsyncGenerator<[string, Buffer]> {
  const studio = await openStudio(browser, { players, hasShortNames: true, moves: true });
  for (const size of sizes) {
    const [width, height] = SIZES[size];
    // Whichever page is not being filmed is made as cheap to draw as it can be.
    await (size === '1920x1080' ? studio.phone : studio.screen).setViewportSize({ width: 200, height: 200 });
    const tiles: Tile[] = [];
    for (const moment of moments) tiles.push(...(await strip(studio, moment, size)));
    for (let sheet = 1; tiles.length > 0; sheet++)
      yield [
        `moments-${players}-${size}-${sheet}.png`,
        await contactSheet(browser, tiles.splice(0, FRAMES * (width > height ? 6 : 3)), FRAMES),
      ];
  }
  await studio.close();
}
