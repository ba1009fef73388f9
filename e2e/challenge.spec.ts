import { briskServer, Challenger } from '@flipnight/harness/challenger';
import { DAY, HOUR, startWithClock } from '@flipnight/harness/clock';
import { handScore } from '@flipnight/rules/flip7/score';
import { check } from './support/axe.ts';
import { byMouse, copyObjective, objective } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import { test as base, button, confirm, expect } from './support/party.ts';

/** How far ahead of now the next midnight but one is in Tokyo, which has no summer time. */
const MIDNIGHT = 2 * DAY - ((Date.now() + 9 * HOUR) % DAY);
const MINUTE = 60_000;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  server: async ({}, use) =>
    use(
      await startWithClock({ program: briskServer(), flags: ['--commands-per-second', '1000'] }, MIDNIGHT - 4 * HOUR),
    ),
});

const results = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');
const week = (page) => page.getByRole('region', { name: 'The last seven days' }).locator('tbody');
const ghosts = (page) => page.getByRole('list', { name: 'Ghosts' });
const device = (timezoneId) => ({ viewport: { width: 390, height: 700 }, timezoneId });

async function make(page, game, isEveryDay) {
  await button(page, 'Play alone').click();
  await button(page, 'Challenge friends').click();
  await expect(page.getByRole('radio', { name: 'Flip 7' })).toBeChecked();
  await page.getByRole('radio', { name: game }).check();
  await page.getByRole('switch', { name: 'Every day' }).setChecked(isEveryDay);
  await button(page, 'Start the challenge').click();
  return new URL(await page.getByRole('textbox', { name: 'Challenge link' }).inputValue()).pathname;
}

async function begin(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Play').click();
  await expect(ghosts(page)).toBeVisible();
}

async function beside(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, page.url()).href);
  return tab;
}

/** A second connection to the page's own run, which knows the round, and what is under each tile. */
async function eyesOf(party, page) {
  const secret = await page.evaluate(() => JSON.parse(localStorage.getItem('flipnight.secret')));
  return new Challenger(party.server.url, '-', secret).begin(page.url().split('/').at(-1), party.client({ secret }));
}

async function playFlipHop(page, eyes, until = 5) {
  for (let done = eyes.state.verdicts.length; done < until; done++) {
    await button(page, 'Flip the objective').click();
    await copyObjective(page, eyes, 0, byMouse);
    await button(page, 'Claim').click();
    await eyes.until(({ verdicts }) => verdicts.length > done);
  }
}

test('three friends play a challenge of each game hours apart, across a kill and a midnight, and every screen agrees', async ({
  party,
  server,
}) => {
  test.setTimeout(360_000);
  party.expectsOutages = true;
  const annCards = await party.open('/', device('Asia/Tokyo'));
  const annTiles = await beside(annCards, '/');
  const [cards, tiles] = [await make(annCards, 'Flip 7', true), await make(annTiles, 'Flip Hop', false)];
  await expect(annCards.getByRole('note')).toContainText('works only on this network');
  await check(annCards, 'a new challenge');
  for (const page of [annCards, annTiles]) {
    await begin(page, 'Ann');
    await expect(ghosts(page)).toContainText('Par (bot)');
  }
  await Promise.all([playFlip7(annCards), eyesOf(party, annTiles).then((eyes) => playFlipHop(annTiles, eyes))]);
  await expect(results(annTiles)).toHaveCount(1);

  await server.setClock(MIDNIGHT - 10 * MINUTE);
  const boCards = await party.open(cards, device('Europe/Paris'));
  const boTiles = await beside(boCards, tiles);
  await expect(boCards.getByText('Ann set the mark')).toBeVisible();
  for (const page of [boCards, boTiles]) await begin(page, 'Bo');
  const eyes = await eyesOf(party, boTiles);
  await playFlipHop(boTiles, eyes, 1);
  // Nobody knows the deal, and a Freeze can end any round before it has a choice.
  const cardEyes = await eyesOf(party, boCards);
  await cardEyes.until(({ phase }) => phase.is === 'turn');
  const stayedIn = cardEyes.state.round;
  await button(boCards, 'Stay').click();
  await cardEyes.until(({ phase, round }) => phase.is === 'turn' && round > stayedIn);
  const { round, totals, hands } = cardEyes.state;
  const needed = 200 - totals[0] - handScore(hands[0]);
  cardEyes.close();
  await button(boTiles, 'Flip the objective').click();
  await expect(objective(boTiles)).toHaveCount(9);
  await expect(boTiles.getByRole('img', { name: 'Ann’s grid' })).toBeVisible();

  await server.stop();
  await server.setClock(MIDNIGHT + 5 * MINUTE);
  await server.start();
  await expect(boTiles.getByText('you get a spare picture').first()).toBeVisible();
  await boCards.reload();
  await expect(boCards.getByRole('status', { name: 'Stakes' })).toHaveText(
    `Round ${round}: ${needed} more to reach 200`,
  );
  await Promise.all([playFlip7(boCards, { staysOn: 18 }), playFlipHop(boTiles, eyes)]);
  await expect(results(boCards)).toHaveCount(2);
  await expect(button(boCards, 'Go to today’s deal')).toBeVisible();

  await server.setClock(MIDNIGHT + 9 * HOUR);
  const cyCards = await party.open(cards, device('America/Chicago'));
  const cyTiles = await beside(cyCards, tiles);
  for (const page of [cyCards, cyTiles]) await begin(page, 'Cy');
  await Promise.all([playFlip7(cyCards), eyesOf(party, cyTiles).then((own) => playFlipHop(cyTiles, own))]);

  await expect(results(cyTiles)).toHaveCount(3);
  for (const page of [annTiles, boTiles])
    await expect(results(page)).toHaveText(await results(cyTiles).allTextContents());
  await expect(results(cyCards)).toHaveText([/1Cy\d+ rounds/]);
  await expect(cyCards.getByText('The group’s streak: 2 days')).toBeVisible();
  await cyCards.getByRole('region', { name: 'The last seven days' }).getByRole('button').nth(5).click();
  await expect(results(cyCards)).toHaveCount(2);
  for (const page of [annCards, boCards]) {
    await expect(results(page)).toHaveText(await results(cyCards).allTextContents());
    await expect(week(page)).toHaveText(await week(cyCards).textContent());
  }
  await check(annCards, 'results');

  await results(annCards).filter({ hasText: 'Bo' }).getByRole('button').click();
  await expect(annCards.getByText(/The runs parted in round \d/)).toBeVisible();
  await button(annCards, 'Watch the replay').click();
  await expect(annCards.getByRole('list', { name: 'The table' })).toContainText('Bo');
  await results(cyTiles).filter({ hasText: 'Bo' }).getByRole('button').click();
  await button(cyTiles, 'Watch the replay').click();
  await expect(cyTiles.getByRole('dialog').getByRole('img', { name: /’s grid$/ })).toHaveCount(2);
  await cyTiles.reload();
  await button(boTiles, 'Review').click();
  await expect(boTiles.getByRole('dialog')).toContainText('Round');

  await button(cyTiles, 'Rematch').click();
  await expect(button(cyTiles, 'Play')).toBeVisible();
  await annTiles.goto(new URL('/', annTiles.url()).href);
  const yours = annTiles.getByRole('list', { name: 'Your rooms' });
  await expect(yours.getByRole('link', { name: /Flip Hop/ })).toContainText('A rematch is on');
  await expect(yours.getByRole('link', { name: /Flip 7/ })).toContainText('A new deal');
  await yours.getByRole('link', { name: /Flip Hop/ }).click();
  await button(annTiles, 'Manage the challenge').click();
  await button(annTiles, 'Options for Cy').click();
  await confirm(annTiles, 'Remove the run');
  await button(boTiles, 'Close').click();
  await expect(results(boTiles)).toHaveCount(2);
  await confirm(annTiles, 'Delete the challenge');
  await expect(boTiles.getByRole('heading', { name: /no such challenge/ })).toBeVisible();
});
