import { setTimeout as sleep } from 'node:timers/promises';
import type { State as Flip7State } from '@flipnight/rules/cards/state';
import { EMPTY_PILE, withCards } from '@flipnight/rules/flip7/deck';
import { item, range } from '@flipnight/rules/lists';
import type { Browser, Page } from '@playwright/test';
import type { Frame } from './film.ts';
import { film, makeGif } from './film.ts';
import { midRace } from './flip-hop-scenes.ts';
import { lastScores, midGame } from './flip7-scenes.ts';
import type { Tile } from './sheets.ts';
import { contactSheet } from './sheets.ts';
import { resize } from './shoot.ts';
import { openStudio } from './studio.ts';

const STRIP = 14;

const strip = (browser: Browser, frames: readonly Frame[], across: number): Promise<Buffer> =>
  contactSheet(
    browser,
    range(STRIP)
      .map((index) => item(frames, Math.floor((index * frames.length) / STRIP)))
      .map(({ picture, at }) => ({ picture, label: `${Math.round(at - item(frames, 0).at)} ms` })),
    across,
  );

/** What moves, as strips of frames, and the README's pictures: by file name. */
export async function pictures(browser: Browser): Promise<Record<string, Uint8Array>> {
  const studio = await openStudio(browser, { players: 4, hasShortNames: true, moves: true });
  const { phone, screen, host } = studio;
  await Promise.all([resize(phone, '390x844'), resize(screen, '1280x800')]);
  const still = async (page: Page, wait = 700): Promise<Tile> => ({
    picture: await sleep(wait).then(() => page.screenshot()),
    label: '',
  });

  /** A bust on a real deck of few cards, in which it is the only one left to draw. */
  async function draw(page: Page, width: number): Promise<Frame[]> {
    await studio.stage('flip7', {}, (opening: Flip7State) => ({
      ...midGame(['3', '7', '11', '9'])(opening),
      drawPile: withCards(
        EMPTY_PILE,
        range(9).map(() => '11'),
      ),
      discards: opening.drawPile,
    }));
    await page.getByRole('list', { name: 'The table' }).waitFor();
    await sleep(1500);
    return film(
      page,
      () =>
        sleep(500)
          .then(() => host.play({ type: 'hit', ask: 0 }))
          .then(() => page.getByRole('log').getByText('is bust').waitFor({ state: 'attached' }))
          .then(() => sleep(1900)),
      90,
      width,
    );
  }

  const [onPhone, onScreen] = [await draw(phone, 390), await draw(screen, 640)];
  await studio.stage('flip7', {}, midGame());
  const table = await still(phone);
  await studio.stage('flip-hop', {}, midRace());
  const [race, broadcast] = [await still(phone), await still(screen)];
  const claim = await film(
    phone,
    () =>
      sleep(900)
        .then(() => host.play({ type: 'claim', round: 1, act: 0 }))
        .then(() => sleep(3000)),
    120,
    390,
  );
  await studio.stage('flip7', {}, lastScores);
  const ending = await film(phone, () => sleep(3200), 120, 390);
  const podium = await still(phone);
  await studio.close();
  return {
    'strip-draw.png': await strip(browser, onPhone, 7),
    'strip-draw-screen.png': await strip(browser, onScreen, 5),
    'strip-claim.png': await strip(browser, claim, 7),
    'strip-podium.png': await strip(browser, ending, 7),
    'phones.png': await contactSheet(browser, [table, race, podium], 3, 1000),
    'big-screen.png': await contactSheet(browser, [broadcast], 1, 1000),
    'bust.gif': makeGif(onScreen),
  };
}
