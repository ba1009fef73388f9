import { setTimeout as sleep } from 'node:timers/promises';
import { Challenger, playRun } from '@flipnight/harness/challenger';
import { Client } from '@flipnight/harness/client';
import { hopPosition } from '@flipnight/harness/positions';
import type { Server } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { State } from '@flipnight/rules/flip-hop/state';
import { item, range } from '@flipnight/rules/lists';
import type { Browser, Locator, Page } from '@playwright/test';
import { percentile } from '../report.ts';
import type { Figures } from './load.ts';
import { joinSlowly, newPhone, openInvite, slowDown, touch } from './phone.ts';

const TAPS = 100;
const FINGER_UP_MS = 200;
const GHOST_MOVES = 120;

/** Where a finger lands, and where it is dragged to, in tiles across and down the board. */
type Gesture = (column: number) => readonly (readonly [across: number, down: number])[];

const turn: Gesture = (column) => [[column + 0.5, 1.5]];
const flip: Gesture = (column) => [[column + 0.85, 1.85]];
const swap: Gesture = (column) => [1.5, 2, 2.5].map((down) => [column + 0.5, down]);

/** From the finger lifting to the end of the frame that shows the tile's answer. */
const TIME_TAPS = `{
  window.answers = [];
  const shown = (tile) => tile.ariaLabel + tile.querySelector('[data-beneath]')?.dataset.beneath;
  let before;
  addEventListener('pointerdown', ({ target }) => { before = shown(target); }, true);
  addEventListener('pointerup', ({ timeStamp, target }) => {
    const was = before;
    const look = () => requestAnimationFrame(() => {
      if (shown(target) === was) return look();
      scheduler.postTask(() => answers.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    });
    look();
  }, true);
}`;

async function answerTimes(page: Page, board: Locator, gestures: readonly Gesture[]): Promise<number[]> {
  const { x = 0, y = 0, width = 0 } = (await board.boundingBox()) ?? {};
  const screen = await page.context().newCDPSession(page);
  await page.evaluate(TIME_TAPS);
  for (const tap of range(TAPS)) {
    const path = item(gestures, tap % gestures.length)(tap % 3);
    await touch(
      screen,
      path.map(([across, down]) => ({ x: x + (across * width) / 3, y: y + (down * width) / 3 })),
    );
    await sleep(FINGER_UP_MS);
  }
  const answers = await page.evaluate<number[]>('answers');
  if (answers.length < TAPS) throw new Error(`Only ${answers.length} of ${TAPS} taps were answered`);
  await page.close();
  return answers;
}

/** The least that any page could take, on this machine as it is just now. */
async function bareButton(browser: Browser): Promise<number[]> {
  const page = await newPhone(browser);
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button style="width: 370px; height: 370px; touch-action: none" ontouchend="event.preventDefault()"
      onpointerup="this.textContent = this.ariaLabel = Number(this.ariaLabel) + 1">0</button>`);
  await slowDown(page);
  return answerTimes(page, page.getByRole('button'), [turn]);
}

interface Race {
  readonly racers: number;
  /** Each rival moves about this often. */
  readonly moveMs: number;
  readonly gestures: readonly Gesture[];
  /** The page's player and every third rival hold a forfeit, as they might late in a game. */
  readonly hasForfeits?: boolean;
}

async function race(
  browser: Browser,
  server: Server,
  { racers, moveMs, gestures, hasForfeits }: Race,
): Promise<number[]> {
  const rival = (): Client<State> => new Client(server.url, { isCompact: true });
  const host = await rival().host({ game: 'flip-hop' });
  const rivals = [host, ...(await Promise.all(range(racers - 2).map(() => rival().join(host.code, 'Rival'))))];
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  if (hasForfeits) {
    const forfeits = range(racers).map((seat) => ((racers - 1 - seat) % 3 ? [] : (['noThumbs'] as const)));
    await stage(server.data, host, hopPosition({ forfeits }));
  } else {
    await host.send({ type: 'start' });
    await host.play({ type: 'flipObjective', round: 1 });
  }
  await page.getByRole('group', { name: 'Objective' }).waitFor();

  // They stand for other phones, so their work is kept off this one's cores.
  for (const { socket } of rivals) socket.io.engine.off('data');
  let moves = 0;
  const moving = setInterval(() => {
    const move = { type: 'flip', cell: moves % 9, round: 1, act: Math.floor(moves / rivals.length) };
    item(rivals, moves++ % rivals.length)
      .play(move)
      .catch(() => {});
  }, moveMs / rivals.length);
  try {
    return await answerTimes(page, page.getByRole('group', { name: 'Your snails' }), gestures);
  } finally {
    clearInterval(moving);
    for (const each of rivals) each.close();
  }
}

/** A ghost flips three tiles a second for longer than the taps take, and then hurries through its run. */
async function leaveGhost(challenger: Challenger, link: string): Promise<void> {
  const client = (await challenger.begin(link)) as Client<State>;
  await playRun(client, 2, 0, ({ phase }: State) => phase.is === 'race');
  for (const act of range(GHOST_MOVES)) {
    await client.play({ type: 'flip', cell: act % 9, round: 1, act });
    await sleep(333);
  }
  await playRun(client, 2);
  client.close();
}

async function ghosts(browser: Browser, server: Server): Promise<number[]> {
  const earlier = ['Bo', 'Cy', 'Di'].map((name) => new Challenger(server.url, name));
  const link = await item(earlier, 0).make({ game: 'flip-hop' });
  await Promise.all(earlier.map((challenger) => leaveGhost(challenger, link)));
  const page = await newPhone(browser);
  await page.goto(`http://party.test:${server.port}/c/${link}`);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await slowDown(page);
  await page.getByRole('button', { name: 'Flip the objective' }).tap();
  await page.getByRole('group', { name: 'Objective' }).waitFor();
  await page.getByRole('list', { name: 'Ghosts' }).getByRole('listitem').nth(2).waitFor();
  return answerTimes(page, page.getByRole('group', { name: 'Your snails' }), [turn]);
}

export async function taps(browser: Browser, server: Server): Promise<Figures> {
  const eight = { racers: 8, moveMs: 500, gestures: [turn] };
  const big = { racers: 36, moveMs: 333, gestures: [turn] };
  const times = {
    bareButton: await bareButton(browser),
    tileWithGhosts: await ghosts(browser, server),
    tile: await race(browser, server, eight),
    tileOf36: await race(browser, server, big),
    flipOrSwapOf36: await race(browser, server, { ...big, gestures: [flip, swap] }),
    withForfeitsOf36: await race(browser, server, { ...big, hasForfeits: true }),
  };
  return Object.fromEntries(
    Object.entries(times).flatMap(([name, answers]) => [
      [`${name}P50Ms`, percentile(answers, 0.5)],
      [`${name}P95Ms`, percentile(answers, 0.95)],
    ]),
  );
}
