// What a guest's phone spends while they wait.

import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import { flip7Position } from '@flipnight/harness/positions';
import type { Server } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { State } from '@flipnight/rules/cards/state';
import { range, sum } from '@flipnight/rules/lists';
import type { Browser, Page } from '@playwright/test';
import type { Figures } from './load.ts';
import { joinFully, openInvite, SLOWDOWN } from './phone.ts';

const IDLE_MS = 8000;

/** The share of the time that the slowed page's own thread is busy; then, unslowed, the whole browser's CPU, drawing and all. */
async function idleCost(browser: Browser, page: Page): Promise<[thread: number, whole: number]> {
  const [tab, system] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await tab.send('Performance.enable');
  const thread = async (): Promise<number> =>
    (await tab.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  const whole = async (): Promise<number> =>
    sum((await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime));
  async function percent(rate: number, seconds: () => Promise<number>): Promise<number> {
    await tab.send('Emulation.setCPUThrottlingRate', { rate });
    const before = await seconds();
    await sleep(IDLE_MS);
    return (100_000 * ((await seconds()) - before)) / IDLE_MS;
  }
  return [await percent(SLOWDOWN, thread), await percent(1, whole)];
}

export async function waiting(browser: Browser, server: Server): Promise<Figures> {
  const host = await new Client<State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 60 } });
  const page = await openInvite(browser, server, host.code);
  await joinFully(page);
  const others = await Promise.all(range(2).map(() => new Client(server.url).join(host.code, 'Friend')));
  await sleep(IDLE_MS);
  const [lobbyThreadPercent, lobbyCpuPercent] = await idleCost(browser, page);
  await stage(server.data, host, flip7Position({ hands: [['5']], next: ['7'] }));
  await sleep(IDLE_MS);
  const [offTurnThreadPercent, offTurnCpuPercent] = await idleCost(browser, page);
  await page.close();
  for (const client of [host, ...others]) client.close();
  return { lobbyThreadPercent, lobbyCpuPercent, offTurnThreadPercent, offTurnCpuPercent };
}
