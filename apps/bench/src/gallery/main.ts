import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAUNCH } from '@flipnight/harness/browser';
import { ROOT } from '@flipnight/harness/processes';
import { item } from '@flipnight/rules/lists';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { progress } from '../report.ts';
import { MOMENTS } from './moments.ts';
import { pictures } from './pictures.ts';
import { SCENES } from './scenes.ts';
import { contactSheet, LAYOUTS } from './sheets.ts';
import type { Shot } from './shoot.ts';
import { shoot } from './shoot.ts';
import { strips } from './strips.ts';
import type { Size } from './studio.ts';
import { openStudio } from './studio.ts';

const flags = new Command('gallery')
  .description('Stages every screen, and writes contact sheets')
  .option(
    '--only <pattern>',
    'scenes whose names match (a few, like history, need the one before); "pictures" is the strips and the README’s pictures; "moment" is the card table’s twelve strips',
    '',
  )
  .option('--players <numbers...>', 'table sizes (default: 2, 8 and 36, and 4 too for the moments)')
  .option('--sizes <sizes...>', 'only these, such as 360x640')
  .option('--names <length>', 'long or short', 'long')
  .option('--text <percent>', 'the browser’s own text size', '100')
  .option('--readme', 'also replace the pictures in docs/pictures')
  .parse()
  .opts<{ only: string; players?: string[]; sizes?: Size[]; names: string; text: string; readme?: boolean }>();

const folder = join(ROOT, 'gallery');
const wanted = new RegExp(flags.only);
const scenes = SCENES.filter(({ name }) => wanted.test(name));
const browser = await chromium.launch(LAUNCH);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

const shots: Shot[] = [];
for (const players of scenes.length ? (flags.players ?? ['2', '8', '36']).map(Number) : []) {
  progress(`Staging ${scenes.length} scenes with ${players} players…`);
  const studio = await openStudio(browser, {
    players,
    hasShortNames: flags.names === 'short',
    textSize: Number(flags.text) / 100,
  });
  for await (const shot of shoot(studio, scenes, true, flags.sizes)) {
    shots.push(shot);
    if (shot.problems.length)
      progress(`${shot.label}, ${shot.isScreen ? 'screen ' : ''}${shot.size}: ${shot.problems.join('; ')}`);
  }
  await studio.close();
}

const sheetOf = ({ isScreen, size }: Shot): string => `${isScreen ? 'screen-' : ''}${size}`;
for (const name of new Set(shots.map(sheetOf))) {
  const alike = scenes.flatMap((scene) => shots.filter((shot) => shot.scene === scene.name && sheetOf(shot) === name));
  const tiles = alike.flatMap(({ picture, label }) => (picture ? [{ picture, label }] : []));
  const [across, down] = LAYOUTS[item(alike, 0).size];
  for (let sheet = 1; tiles.length > 0; sheet++)
    writeFileSync(
      join(folder, `${name}-${sheet}.png`),
      await contactSheet(browser, tiles.splice(0, across * down), across),
    );
}

// The moments are filmed as they happen, which takes a quarter of an hour for them all.
const moments = flags.only ? MOMENTS.filter(({ name }) => wanted.test(`moment-${name}`)) : [];
for (const players of moments.length ? (flags.players ?? ['2', '4', '8', '36']).map(Number) : []) {
  progress(`Filming ${moments.length} moments with ${players} players…`);
  for await (const [name, sheet] of strips(browser, moments, players, flags.sizes))
    writeFileSync(join(folder, name), sheet);
}

for (const [name, picture] of Object.entries(wanted.test('pictures') ? await pictures(browser) : {})) {
  writeFileSync(join(folder, name), picture);
  if (flags.readme && !name.startsWith('strip')) writeFileSync(join(ROOT, 'docs/pictures', name), picture);
}
await browser.close();
console.log(`The contact sheets are in ${folder}`);
process.exit(Number(shots.some(({ problems }) => problems.length > 0)));
