import { LAUNCH } from '@flipnight/harness/browser';
import { cleanUp } from '@flipnight/harness/processes';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SCENES } from './scenes.ts';
import { problemsOn, shoot } from './shoot.ts';
import { openStudio } from './studio.ts';

let browser = null;
beforeAll(async () => {
  browser = await chromium.launch(LAUNCH);
});
afterAll(() => browser.close().finally(cleanUp));

// The tightest size and the fullest table, with the big screen beside it. `npm run gallery` inspects the rest.
test.concurrent('with 36 players, no scene has text clipped, covered or too small, or a main control off the screen', async () => {
  const studio = await openStudio(browser, { players: 36 });
  const found = [];
  for await (const { label, size, problems } of shoot(studio, SCENES, false, ['360x640']))
    found.push(...problems.map((problem) => `${label}, ${size}: ${problem}`));
  await studio.close();
  expect(found).toEqual([]);
}, 600_000);

test.concurrent('at twice the text size, every main control is on the screen, and no game scrolls', async () => {
  const studio = await openStudio(browser, { players: 8, hasShortNames: true, textSize: 2 });
  const scenes = SCENES.filter(({ name }) =>
    /^(lobby|flip7-my-turn|flip7-aiming|hop-race|family-ready|stream-lobby|stream-flip7)$/.test(name),
  );
  const found = [];
  for await (const { label, size, problems } of shoot(studio, scenes, false, ['360x640']))
    found.push(...problems.map((problem) => `${label}, ${size}: ${problem}`));
  await studio.close();
  expect(found).toEqual([]);
}, 200_000);

test('the inspection finds each kind of fault', async () => {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.setContent(`<html data-big="true"><body style="font-size:30px"><main style="height:500px;overflow:hidden">
    <p style="width:40px;overflow:hidden">Overlong</p><p style="font-size:20px">Tiny</p>
    <p>Beneath</p><p style="position:relative;top:-65px;height:40px;background:red"></p>
    <button style="margin-top:2000px;font-size:30px">Hit</button></main>`);
  expect(await problemsOn(page, /Hit/)).toEqual([
    'clipped: Overlong',
    'small (20 px): Tiny',
    'covered: Beneath',
    'clipped: Hit',
    'off the screen: Hit',
    'scrolls',
  ]);
});
