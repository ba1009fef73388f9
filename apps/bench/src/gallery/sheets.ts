import type { Browser } from '@playwright/test';
import type { Size } from './studio.ts';

const SHEET_WIDTH = 2000;

export interface Tile {
  readonly picture: Buffer;
  readonly label: string;
}

/** Lays pictures out side by side, in a page of its own, and photographs that. */
export async function contactSheet(
  browser: Browser,
  tiles: readonly Tile[],
  across: number,
  width = SHEET_WIDTH,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height: 100 } });
  const figures = tiles.map(
    ({ picture, label }) =>
      `<div><img style="width:100%;display:block;border-radius:10px" src="data:image/jpeg;base64,${picture.toString('base64')}">${label}</div>`,
  );
  await page.setContent(
    `<body style="margin:10px;display:grid;grid-template-columns:repeat(${across},1fr);gap:10px;background:#080b24;color:#fff;font:14px sans-serif">${figures.join('')}`,
  );
  return page.screenshot({ fullPage: true }).finally(() => page.close());
}

/** How many of each size go across a sheet, and down it. */
export const LAYOUTS: Record<Size, readonly [number, number]> = {
  '360x640': [7, 3],
  '390x844': [7, 2],
  '844x390': [3, 5],
  '1280x800': [4, 4],
  '1920x1080': [3, 4],
};
