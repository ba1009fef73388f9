import { setPriority } from 'node:os';
import { LAUNCH } from '@flipnight/harness/browser';
import { flip7 } from '@flipnight/rules/flip7/game';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { chromium } from '@playwright/test';
import { deal, flights } from './flights.ts';
import { hits } from './hits.ts';
import { joining } from './joining.ts';
import type { Figures } from './load.ts';
import { reviewMs } from './review.ts';
import { repeat } from './runs.ts';
import type { Effort } from './scenarios.ts';
import { startFlipnight } from './servers.ts';
import { taps } from './taps.ts';
import { waiting } from './waiting.ts';

export async function pages({ runs }: Effort): Promise<Figures> {
  const [browser, server] = await Promise.all([chromium.launch(LAUNCH), startFlipnight()]);
  // A phone does not share its cores with the server.
  setPriority(server.pid, 19);
  try {
    const run = async (): Promise<Figures> => ({
      ...(await joining(browser, server)),
      ...(await waiting(browser, server)),
      ...(await taps(browser, server)),
      flightDroppedPercent: await flights(browser, server, 4),
      flightOf36DroppedPercent: await flights(browser, server, 36),
      hitP95Ms: await hits(browser, server, 4),
      hitOf36P95Ms: await hits(browser, server, 36),
      ...(await deal(browser, server)),
      reviewMs: await reviewMs(browser, server, 'flip7', flip7, 4),
      vengeanceReviewMs: await reviewMs(browser, server, 'vengeance', vengeance, 4),
      vengeanceReviewOf8Ms: await reviewMs(browser, server, 'vengeance', vengeance, 8),
    });
    return (await repeat('browser', runs, async () => ({ flipnight: await run() }))).flipnight;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
