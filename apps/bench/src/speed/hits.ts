import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import { flip7Position } from '@flipnight/harness/positions';
import type { Server } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { State } from '@flipnight/rules/cards/state';
import { range } from '@flipnight/rules/lists';
import type { Browser } from '@playwright/test';
import { percentile } from '../report.ts';
import { joinSlowly, openInvite, touch } from './phone.ts';

const HITS = 40;
/** From being asked to touching the button. */
const REST_MS = 400;

/** From the finger lifting to the end of the frame in which the card leaves the deck. */
const TIME_HITS = `{
  window.answers = [];
  addEventListener('pointerup', ({ timeStamp }) => {
    const look = () => requestAnimationFrame(() => {
      if (!document.querySelector('[data-part=coming]')) return look();
      scheduler.postTask(() => answers.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    });
    look();
  }, true);
}`;

const ASKED = `new Promise(function look(asked) {
  document.querySelector('[aria-keyshortcuts=H]:enabled') ? asked() : setTimeout(look, 100, asked);
})`;

/** Everybody else has stayed on three cards, and the deck holds only a card that costs nothing to take again and again. */
export async function hits(browser: Browser, server: Server, seats: number): Promise<number> {
  const host = await new Client<State>(server.url).host({ game: 'flip7', settings: { turnSeconds: 0, target: 1000 } });
  await host.send({ type: 'role', person: host.you ?? '', role: 'spectator' });
  const page = await openInvite(browser, server, host.code);
  await joinSlowly(page);
  for (const _ of range(seats - 1)) await host.send({ type: 'addBot' });
  await stage(server.data, host, (opening) => {
    const state = flip7Position({ hands: [['5', '9']], next: range(HITS + 1).map(() => '+2') })(opening);
    return {
      ...state,
      hands: state.hands.map((hand, seat) => (seat ? { cards: ['3', '8', '12'], status: 'stayed' as const } : hand)),
    };
  });
  await page.evaluate(TIME_HITS);
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.getByRole('button', { name: 'Hit' }).boundingBox()) ?? {};
  const screen = await page.context().newCDPSession(page);
  const dealt = host.state.draws;
  for (const tap of range(HITS + 1)) {
    await host.until(({ phase, draws }) => phase.is === 'turn' && draws === dealt + tap);
    await page.evaluate(ASKED);
    await sleep(REST_MS);
    if (tap < HITS) await touch(screen, [{ x: x + width / 2, y: y + height / 2 }]);
  }
  const answers = await page.evaluate<number[]>('answers');
  if (answers.length < HITS) throw new Error(`Only ${answers.length} of ${HITS} hits were answered`);
  await page.close();
  host.close();
  return percentile(answers, 0.95);
}
