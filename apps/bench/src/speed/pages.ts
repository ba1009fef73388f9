import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAUNCH } from '@flipnight/harness/browser';
import { Client } from '@flipnight/harness/client';
import { type Server, startServer } from '@flipnight/harness/processes';
import type { State as HopState } from '@flipnight/rules/flip-hop/state';
import type { State as Flip7State } from '@flipnight/rules/flip7/state';
import { item, range, sum } from '@flipnight/rules/lists';
import { type Browser, chromium, type Page } from '@playwright/test';
import { percentile, round } from '../report.ts';
import type { Figures } from './load.ts';
import { type Effort, interleave } from './scenarios.ts';

const SLOWDOWN = 4;
const TAPS = 100;
const FLIGHTS = 23;
const FINGER_DOWN_MS = 60;
/** Each rival moves about this often: a table of very quick players. */
const RIVAL_MOVE_MS = 500;

/** On an insecure origin Chromium asks for gzip and not Brotli, as a phone on a home network does. */
async function openInvite(browser: Browser, { port }: Server, code: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await page.goto(`http://party.test:${port}/r/${code}`, { waitUntil: 'networkidle' });
  await page.getByRole('textbox', { name: 'Your name' }).waitFor();
  return page;
}

async function joinSlowly(page: Page): Promise<void> {
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('button', { name: 'Join' }).tap();
  await page.getByRole('group', { name: 'Game settings' }).waitFor();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

async function firstLoadKb(page: Page): Promise<number> {
  const entries = '[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]';
  return round(sum(await page.evaluate<number[]>(`${entries}.map((entry) => entry.transferSize)`)) / 1000, 1);
}

/** From the finger lifting to the end of the frame that shows the tile's answer. */
const TIME_TAPS = `
  window.answers = [];
  addEventListener('pointerup', ({ timeStamp, target }) => {
    const before = target.getAttribute('aria-label');
    const look = () => requestAnimationFrame(() => {
      if (target.getAttribute('aria-label') === before) return look();
      scheduler.postTask(() => answers.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    });
    look();
  }, true)`;

async function race(browser: Browser, server: Server, racers: number, moveMs: number): Promise<Figures> {
  const host = await new Client<HopState>(server.url).host({ game: 'flip-hop' });
  const rivals = [
    host,
    ...(await Promise.all(range(racers - 2).map(() => new Client<HopState>(server.url).join(host.code, 'Rival')))),
  ];
  const page = await openInvite(browser, server, host.code);
  const inviteKb = await firstLoadKb(page);
  await joinSlowly(page);
  await host.send({ type: 'start' });
  await host.play({ type: 'flipObjective', round: 1 });
  await page.getByRole('group', { name: 'Objective' }).waitFor();
  await page.evaluate(TIME_TAPS);

  // They stand for other phones, so their work is kept off this one's cores.
  for (const { socket } of rivals) socket.io.engine.off('data');
  let turn = 0;
  const acts = rivals.map(() => 0);
  const moving = setInterval(() => {
    const index = turn++ % rivals.length;
    const act = item(acts, index);
    acts[index] = act + 1;
    rivals[index]?.play({ type: 'flip', cell: turn % 9, round: 1, act }).catch(() => {});
  }, moveMs / rivals.length);
  const { x = 0, y = 0, width = 0 } = (await page.getByRole('group', { name: 'Your snails' }).boundingBox()) ?? {};
  const screen = await page.context().newCDPSession(page);
  for (const tap of range(TAPS)) {
    const finger = { x: x + (width * ((tap % 3) + 0.5)) / 3, y: y + width / 2 };
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] });
    await sleep(FINGER_DOWN_MS);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(200);
  }
  clearInterval(moving);
  const answers = await page.evaluate<number[]>('answers');
  if (answers.length < TAPS) throw new Error(`Only ${answers.length} of ${TAPS} taps were answered`);
  await page.close();
  for (const rival of rivals) rival.close();
  return { inviteKb, tileP50Ms: round(percentile(answers, 0.5), 1), tileP95Ms: round(percentile(answers, 0.95), 1) };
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
async function flights(browser: Browser, server: Server): Promise<Figures> {
  const host = await new Client<Flip7State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 2 } });
  await host.send({ type: 'role', person: host.you ?? '', role: 'spectator' });
  for (const _ of range(3)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  await host.send({ type: 'start' });
  await host.until(({ phase }) => phase.is === 'turn');
  await page.evaluate(`window.gaps = []; let last = 0, inAir = 0;
    addEventListener('animationstart', ({ animationName, timeStamp }) => { if (/leave-deck|turn-up/.test(animationName)) inAir = timeStamp + 380; });
    const frame = (now) => { if (last < inAir) gaps.push(now - last); last = now; requestAnimationFrame(frame); };
    requestAnimationFrame(frame)`);
  for (const card of range(FLIGHTS)) await host.until(({ draws = 0 }) => draws > card);
  const frames = (await page.evaluate<number[]>('gaps')).map((gap) => Math.max(1, Math.round((gap * 60) / 1000)));
  await page.close();
  host.close();
  return { flightDroppedPercent: 100 * (1 - frames.length / sum(frames)) };
}

export async function pages({ runs }: Effort): Promise<Figures> {
  const [browser, server] = await Promise.all([chromium.launch(LAUNCH), startServer()]);
  // A phone does not share its cores with the server.
  setPriority(server.pid, 19);
  try {
    const run = async (): Promise<Figures> => ({
      ...(await race(browser, server, 8, RIVAL_MOVE_MS)),
      tileOf36P95Ms: (await race(browser, server, 36, 333)).tileP95Ms ?? Number.NaN,
      ...(await flights(browser, server)),
      ...(await deal(browser, server)),
    });
    return (await interleave('browser', ['flipnight'], runs, run)).flipnight;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
