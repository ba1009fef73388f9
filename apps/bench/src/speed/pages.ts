import { setPriority } from 'node:os';
import { LAUNCH } from '@flipnight/harness/browser';
import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import type { State as Flip7State } from '@flipnight/rules/cards/state';
import { flip7 } from '@flipnight/rules/flip7/game';
import { range, sum } from '@flipnight/rules/lists';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { type Browser, chromium } from '@playwright/test';
import { hits } from './hits.ts';
import type { Figures } from './load.ts';
import { joinSlowly, openInvite } from './phone.ts';
import { reviewMs } from './review.ts';
import { type Effort, interleave } from './scenarios.ts';
import { startFlipnight } from './servers.ts';
import { taps } from './taps.ts';
import { waiting } from './waiting.ts';

const FLIGHTS = 23;

async function firstLoad(browser: Browser, server: Server): Promise<Figures> {
  const host = await new Client(server.url).host({ game: 'flip-hop' });
  const page = await openInvite(browser, server, host.code);
  const entries = '[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]';
  const sizes = await page.evaluate<number[]>(`${entries}.map((entry) => entry.transferSize)`);
  await page.close();
  host.close();
  return { inviteKb: sum(sizes) / 1000 };
}

/** From the lobby to the first turn. Browsers report only tasks over 50 ms, so 0 means that there was none. */
async function deal(browser: Browser, server: Server): Promise<Figures> {
  const host = await new Client<Flip7State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 2 } });
  for (const _ of range(34)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  await page.evaluate(
    'window.tasks = []; new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" })',
  );
  await host.send({ type: 'start' });
  await host.until(({ phase }) => phase.is === 'turn');
  const tasks = await page.evaluate<number[]>('tasks.map((task) => task.duration)');
  await page.close();
  host.close();
  return { dealLongestTaskMs: Math.max(0, ...tasks) };
}

/** The share of frames that come late while a card is in the air: from the deck, turning, and on to the hand. */
async function flights(browser: Browser, server: Server, seats: number): Promise<number> {
  const host = await new Client<Flip7State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 2 } });
  await host.send({ type: 'role', person: host.you ?? '', role: 'spectator' });
  for (const _ of range(seats - 1)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  await host.send({ type: 'start' });
  await host.until(({ phase }) => phase.is === 'turn');
  await page.evaluate(`window.gaps = []; let last = 0, inAir = 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      inAir = Math.max(inAir, performance.now() + (options.delay ?? 0) + options.duration);
      return animate.call(this, frames, options);
    };
    addEventListener('animationstart', ({ animationName, timeStamp }) => { if (/leave-deck/.test(animationName)) inAir = timeStamp + 300; });
    const frame = (now) => { if (last < inAir) gaps.push(now - last); last = now; requestAnimationFrame(frame); };
    requestAnimationFrame(frame)`);
  const dealt = host.state.draws;
  for (const card of range(FLIGHTS)) await host.until(({ draws }) => draws > dealt + card);
  const frames = (await page.evaluate<number[]>('gaps')).map((gap) => Math.max(1, Math.round((gap * 60) / 1000)));
  await page.close();
  host.close();
  if (frames.length === 0) throw new Error('No card was seen to fly');
  return 100 * (1 - frames.length / sum(frames));
}

export async function pages({ runs }: Effort): Promise<Figures> {
  const [browser, server] = await Promise.all([chromium.launch(LAUNCH), startFlipnight()]);
  // A phone does not share its cores with the server.
  setPriority(server.pid, 19);
  try {
    const run = async (): Promise<Figures> => ({
      ...(await firstLoad(browser, server)),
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
    return (await interleave('browser', ['flipnight'], runs, run)).flipnight;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
