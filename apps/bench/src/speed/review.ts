import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { CardGame } from '@flipnight/rules/cards/game';
import type { State } from '@flipnight/rules/cards/state';
import { range } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { playOut } from '@flipnight/rules/simulate';
import type { Browser } from '@playwright/test';
import { joinSlowly, openInvite, SLOWDOWN } from './phone.ts';

/** The staged game was played this long ago, so that its last beat is already due. */
const LONG_AGO = -1e8;
const READING_MS = 3000;

/**
 * From a tap on Review to its graph, for a whole game to 200 and a player who reads the ending for three seconds first. Chromium
 * slows only the page's own thread, so the time that the worker takes is multiplied here, and whatever outlasts the reading is added.
 */
export async function reviewMs(
  browser: Browser,
  server: Server,
  id: 'flip7' | 'vengeance',
  game: CardGame,
  seats: number,
): Promise<number> {
  const host = await new Client<State>(server.url).host({ game: id });
  await host.send({ type: 'role', person: host.you ?? '', role: 'spectator' });
  for (const _ of range(seats - 1)) await host.send({ type: 'addBot' });
  const page = await openInvite(browser, server, host.code);
  await page.evaluate(`window.worked = new Promise((resolve) => {
    let began, answers = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...sent) {
      began ??= performance.now();
      this.addEventListener('message', ({ timeStamp }) => ++answers === 2 && resolve(timeStamp - began), { once: true });
      postMessage.apply(this, sent);
    };
  }), null`);
  await joinSlowly(page);
  await host.enter(host.code);
  await stage(
    server.data,
    host,
    (opening): State => ({ ...opening, phase: { is: 'showing', until: LONG_AGO } }),
    (opening) =>
      [
        ...playOut(
          game,
          opening,
          range(seats).map(() => 2),
          seeded(1),
          LONG_AGO,
        ),
      ]
        .slice(0, -1)
        .flatMap(({ events }) => events),
  );
  // The ending asks for the player's accuracy, and then for the review.
  const workedMs = await page.evaluate<number>('worked');
  const review = page.getByRole('button', { name: 'Review' });
  await review.waitFor();
  await page.evaluate(`addEventListener('click', ({ timeStamp }) => {
    window.shown = new Promise((resolve) => {
      const look = () => (document.querySelector('dialog figure') ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(look));
      look();
    });
  }, { once: true, capture: true })`);
  await review.tap();
  const ms = await page.evaluate<number>('shown');
  await page.close();
  host.close();
  return Math.max(0, SLOWDOWN * workedMs - READING_MS) + ms;
}
