import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import type { State as Flip7State } from '@flipnight/rules/cards/state';
import { range } from '@flipnight/rules/lists';
import type { Browser } from '@playwright/test';
import type { Figures } from './load.ts';
import { joinSlowly, openInvite } from './phone.ts';

const FLIGHTS = 23;

/** From the lobby to the first turn. Browsers report only tasks over 50 ms, so 0 means that there was none. */
export async function deal(browser: Browser, server: Server): Promise<Figures> {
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

/** Notes in the trace how long each card is in the air: from the deck, turning, and on to the hand. */
const MARK_FLIGHTS = `{
  const mark = (ms) => performance.mark('flight', { detail: ms });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    mark((options.delay ?? 0) + options.duration);
    return animate.call(this, frames, options);
  };
  addEventListener('animationstart', ({ animationName }) => /leave-deck/.test(animationName) && mark(300));
}`;

interface Traced {
  readonly name: string;
  readonly pid: number;
  /** In microseconds. */
  readonly ts: number;
  readonly args: {
    readonly data?: { readonly detail?: string };
    readonly frame_reporter?: {
      readonly state: string;
      readonly frame_sequence: number;
      readonly affects_smoothness: boolean;
      readonly has_missing_content: boolean;
    };
  };
}

/**
 * By Chromium's own account of each frame: whether it reached the screen whole, with every animation moved on. A loop of
 * `requestAnimationFrame` cannot tell, since the compositor flies the cards, and the loop itself keeps the page busy.
 */
function droppedPercent(trace: readonly Traced[]): number {
  const marks = trace.filter(({ name }) => name === 'flight');
  const isInAir = ({ pid, ts }: Traced): boolean =>
    marks.some((mark) => pid === mark.pid && ts >= mark.ts && ts < mark.ts + 1000 * Number(mark.args.data?.detail));
  const reports = trace
    .filter(isInAir)
    .flatMap(({ args }) => args.frame_reporter ?? [])
    .filter(({ state }) => state !== 'STATE_NO_UPDATE_DESIRED');
  if (reports.length === 0) throw new Error('No card was seen to fly');
  const frames = (some: typeof reports): number => new Set(some.map((report) => report.frame_sequence)).size;
  return (
    (100 * frames(reports.filter((report) => report.affects_smoothness || report.has_missing_content))) /
    frames(reports)
  );
}

/** The share of frames that are dropped while a card is in the air. */
export async function flights(browser: Browser, server: Server, seats: number): Promise<number> {
  const host = await new Client<Flip7State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 2 } });
  await host.send({ type: 'role', person: host.you ?? '', role: 'spectator' });
  for (const _ of range(seats - 1)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  await host.send({ type: 'start' });
  await host.until(({ phase }) => phase.is === 'turn');
  await browser.startTracing(page, {
    categories: ['blink.user_timing', 'disabled-by-default-devtools.timeline.frame'],
  });
  await page.evaluate(MARK_FLIGHTS);
  const dealt = host.state.draws;
  for (const card of range(FLIGHTS)) await host.until(({ draws }) => draws > dealt + card);
  const trace = await browser.stopTracing();
  await page.close();
  host.close();
  return droppedPercent(JSON.parse(trace.toString()).traceEvents);
}
