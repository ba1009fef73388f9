import { hopPosition } from '@flipnight/harness/positions';
import { Wire } from '@flipnight/harness/wire';
import { solve } from '@flipnight/rules/flip-hop/par';
import {
  byKeyboard,
  byMouse,
  byTouch,
  copyObjective,
  names,
  objective,
  tiles,
  touch,
  winRound,
} from './support/flip-hop.ts';
import { button, expect, group, log, openSettings, PHONE, test, winner } from './support/party.ts';

const flip = { type: 'flip', cell: 4 };
const notice = (page, text) => expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();

/** Votes for a forfeit that is kept on honour, so that the next round's gestures are plain. */
async function invent(page, text) {
  await button(page, 'Invent your own').click();
  await page.getByRole('textbox', { name: 'Your forfeit' }).fill(text);
  await button(page, 'Propose').click();
}

test('two players and a spectator finish a game by touch, mouse and keyboard, with a wrong claim and a reload', async ({
  party,
}) => {
  const { page: ann, invite, watch } = await party.host('Flip Hop', 'Ann');
  const bo = await party.join(invite, 'Bo', PHONE);
  const spectator = await party.open(watch);
  const eyes = party.client();
  await eyes.watch(watch.split('/').at(-1));
  await button(ann, 'Start game').click();
  await expect(bo.getByText('1 of 3:')).toBeVisible();

  await button(ann, 'Flip the objective').click();
  await button(ann, 'Claim').click();
  await expect(spectator.getByRole('heading', { name: /Ann claimed with \d tiles? wrong/ })).toBeVisible();
  await expect(group(bo, 'Choose a forfeit').getByRole('button')).toHaveCount(3);
  await invent(bo, 'Talk like a <b>pirate</b>');
  await expect(log(spectator)).toContainText('Ann: Talk like a <b>pirate</b>');

  await button(bo, 'Flip the objective').tap();
  await copyObjective(bo, eyes, 1, byTouch);
  await expect.poll(() => names(tiles(bo))).toEqual(await names(objective(bo)));
  await bo.reload();
  await expect.poll(() => names(tiles(bo))).toEqual(await names(objective(ann)));
  await button(bo, 'Claim').tap();
  await expect(log(ann)).toContainText(/Bo takes the card in \d+\.\d s/);

  await expect(spectator.getByRole('region', { name: 'The winning moves' }).getByRole('figure')).toHaveText([
    /^Bo/,
    /Ann/,
  ]);

  await button(ann, 'Flip the objective').click();
  await winRound(ann, eyes, 0, byMouse);
  await button(bo, 'Flip the objective').tap();
  await winRound(ann, eyes, 0, async (page, move) => {
    if (!(await tiles(page).and(page.locator(':focus')).count())) await page.keyboard.press('Shift+Tab');
    await byKeyboard(page, move);
  });
  await invent(bo, 'Hum');
  await button(ann, 'Flip the objective').click();
  await winRound(ann, eyes, 0, byMouse);

  for (const page of [ann, bo, spectator]) await expect(winner(page)).toHaveText('Ann wins');
  await expect(bo.getByRole('region', { name: 'Best moment' })).toContainText(/had all nine in \d+\.\d s/);
  await button(bo, 'Review').tap();
  await button(bo, 'Step forward').tap();
  await expect(bo.getByRole('img', { name: /^The fewest: \d+: Move 1 of/ })).toBeVisible();
});

async function table(party, settings = {}, device = PHONE) {
  const room = await party.room('flip-hop', settings);
  const page = await party.join(room.path, 'Ann', device);
  const friend = await room.friend('Bo');
  async function race(position) {
    await room.stage(hopPosition(position));
    await expect(log(page)).toHaveText(/^Flip Hop begins.Go!/);
    await expect(objective(page)).toHaveCount(9);
  }
  return { ...room, page, friend, race, moves: (count) => room.host.until(({ racers }) => racers[0].moves === count) };
}

test('a newcomer can learn the gestures in the lobby, and is then not taught again', async ({ party }) => {
  const room = await party.room('flip-hop');
  const [keen, idle] = [await party.join(room.path, 'Ann'), await party.join(room.path, 'Bo')];
  await button(keen, 'New? Try the tiles').click();
  await expect(keen.getByRole('dialog')).toContainText(/It is a race.*3 cards.*Drag a tile/);
  await keen.keyboard.press('Tab');
  await expect(keen.getByRole('dialog')).toContainText('Press Space');
  await group(keen, 'Tiles to try').getByRole('button').first().focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'r']) await keen.keyboard.press(key);
  await expect(keen.getByText('3 of 4:')).toBeVisible();
  await keen.keyboard.press('f');
  await expect(keen.getByRole('dialog')).toContainText('you get a forfeit');
  await keen.keyboard.press('c');

  await room.host.send({ type: 'start' });
  await expect(idle.getByText('1 of 3:')).toBeVisible();
  await expect(tiles(keen)).toHaveCount(9);
  expect(room.host.state.phase.is).not.toBe('race');
});

test('tolls block the tiles until paid, by touch or key, and everybody sees them paid', async ({ party }) => {
  const { page, race, moves, host } = await table(party);
  const spectator = await party.open(`/w/${host.room.links.watch}`);
  await race({ forfeits: [['mum']] });
  await expect(spectator.getByRole('img', { name: 'Press the shout after each flip' })).toBeVisible();
  await byTouch(page, flip);
  await byTouch(page, flip);
  await notice(page, 'Pay your forfeit first');
  await button(page, 'I love you mum!').tap();
  await expect(log(spectator)).toContainText('Ann: I love you mum!');
  await byTouch(page, flip);
  await page.keyboard.press('t');
  await byTouch(page, flip);
  await moves(3);

  await race({ forfeits: [['lap']] });
  for (const cell of [0, 1, 2, 5, 8, 7, 6, 3]) await tiles(page).nth(cell).tap();
  await byTouch(page, flip);
  await moves(1);
});

test('restrictions refuse a move with their reason', async ({ party }) => {
  const { page, race, moves, host } = await table(party);
  await race({ forfeits: [['noThumbs', 'twoFingers']] });
  await byTouch(page, { type: 'swap', cell: 0, with: 8 });
  await notice(page, 'only swap neighbours');
  await byTouch(page, { type: 'swap', cell: 0, with: 1 });
  await host.until(({ racers }) => racers[0].dues.primed && racers[0].moves === 0);
  await byTouch(page, { type: 'swap', cell: 0, with: 1 });
  await moves(1);

  await race({ forfeits: [['lift']] });
  await tiles(page).nth(4).click({ delay: 700 });
  await moves(1);
  await tiles(page).nth(0).focus();
  await page.keyboard.press('r');
  await notice(page, 'Hold the tile');

  await race({ forfeits: [['spin']] });
  await tiles(page).nth(0).focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'f']) await page.keyboard.press(key);
  await notice(page, 'Not so fast');
});

test('a view forfeit shows half the objective at a time', async ({ party }) => {
  const { page, race } = await table(party);
  await race({ forfeits: [['oneEye']] });
  const covered = async () =>
    (await names(objective(page))).flatMap((name, cell) => (name === 'Covered' ? [cell] : []));
  expect(await covered()).toEqual([5, 6, 7, 8]);
  await button(page, 'Show the other half').tap();
  expect(await covered()).toEqual([0, 1, 2, 3]);
});

test('the vote decides the forfeit, and in Hard a second wrong claim puts a player out', async ({ party }) => {
  const { page, race, friend, host } = await table(party, { hard: true });
  await race({ faceDown: [1, 0] });
  await friend.play({ type: 'claim', round: 1, act: 0 });
  await group(page, 'Choose a forfeit').getByRole('button').nth(1).tap();
  const { forfeit } = host.state.phase.options[1];
  await host.until(({ racers }) => racers[1].forfeits.length);
  expect(host.state.racers[1].forfeits).toEqual([{ forfeit, round: null }]);
  await race({ faceDown: [1, 0] });
  await button(page, 'Claim').tap();
  await expect(log(page)).toContainText('Ann is out');
  await expect(winner(page)).toHaveText('Bo wins');
});

test('a child on Easy races an adult who is not', async ({ party }) => {
  const { page: adult, invite, watch } = await party.host('Flip Hop', 'Mum');
  const child = await party.join(invite, 'Kid', PHONE);
  const eyes = party.client();
  await eyes.watch(watch.split('/').at(-1));
  await openSettings(adult);
  await adult.getByLabel('Easy for Kid').check();
  await button(adult, 'Start game').click();
  await button(adult, 'Flip the objective').click();
  await winRound(child, eyes, 1, byTouch);
  expect(eyes.state.racers.map(({ facing }) => facing)).toEqual([true, false]);
});

test('Solo points out wrong tiles, and is won with three cards', async ({ party }) => {
  const { host: eyes, path } = await party.room('flip-hop', { mode: 'solo' });
  const page = await party.join(path, 'Ann', PHONE);
  await eyes.send({ type: 'start' });
  await expect(objective(page)).toHaveCount(9);
  await button(page, 'Claim').tap();
  await expect(log(page)).toContainText('Not yet');
  await expect(tiles(page).getByText('✕')).toHaveCount(eyes.state.phase.pointed.length);
  for (let card = 0; card < 3; card++) await winRound(page, eyes, 0, byTouch);
  await expect(winner(page)).toBeVisible();
});

test('practice keeps a personal best, and tile buttons stand in for gestures', async ({ party }) => {
  const room = await party.room('flip-hop', { mode: 'practice' });
  const page = await party.join(room.path, 'Ann', PHONE);
  await button(page, 'Menu').tap();
  await page.getByLabel('Buttons for tiles').check();
  await button(page, 'Close').tap();
  await room.stage(hopPosition({ cards: [2] }));
  await winRound(page, room.host, 0, async (_, move) => {
    await tiles(page).nth(move.cell).tap();
    await button(
      page,
      { swap: 'Swap', flip: 'Flip', rotate: move.by === 1 ? 'Turn clockwise' : 'Turn anticlockwise' }[move.type],
    ).tap();
    if (move.type === 'swap') await tiles(page).nth(move.with).tap();
  });
  await expect(page.getByText('A new personal best!')).toHaveCount(2);
});

test('on a 300 ms link ten quick moves show at once, never jump back, and redraw only their own grid', async ({
  party,
}) => {
  const wire = await Wire.to(party.server.port, 300);
  const room = await party.room('flip-hop');
  const page = await party.join(room.path, 'Ann', { port: wire.port });
  const other = await party.join(room.path, 'Bo');
  await room.friend('Cy');
  await room.stage(hopPosition());
  await expect(objective(page)).toHaveCount(9);
  await expect(objective(other)).toHaveCount(9);
  const watchChanges = (target) =>
    target.evaluateHandle((element) => {
      const seen = [];
      const note = ({ target: node }) => seen.push(node.closest('[aria-label]')?.getAttribute('aria-label'));
      new MutationObserver((changes) => changes.forEach(note)).observe(element, {
        subtree: true,
        attributeFilter: ['style', 'data-snail'],
      });
      const pen = CanvasRenderingContext2D.prototype;
      const { clearRect } = pen;
      pen.clearRect = function (...area) {
        note({ target: this.canvas });
        clearRect.apply(this, area);
      };
      return seen;
    });
  const mine = await tiles(page)
    .first()
    .evaluateHandle((tile) => {
      const seen = [];
      new MutationObserver(() => seen.push(tile.getAttribute('aria-label').split(' ').at(-1))).observe(tile, {
        attributeFilter: ['aria-label'],
      });
      return seen;
    });
  await expect(other.getByRole('img', { name: 'Cy’s grid' })).not.toHaveAttribute('width', '1');
  const theirs = await watchChanges(other.getByRole('main'));
  const first = Number(room.host.state.racers[0].grid[0][2]);
  const expected = Array.from({ length: 10 }, (_, turn) => ['up', 'right', 'down', 'left'][(first + turn + 1) % 4]);

  await tiles(page).first().focus();
  for (const facing of expected) {
    await page.keyboard.press('r');
    expect(await tiles(page).first().getAttribute('aria-label')).toContain(facing);
  }
  await page.keyboard.press('c');
  for (const each of [page, other]) await expect(log(each)).toContainText('Ann claimed');
  expect(await mine.jsonValue()).toEqual(expected);
  expect(new Set((await theirs.jsonValue()).filter((part) => part !== 'Verdict'))).toEqual(new Set(['Ann’s grid']));
  expect(room.host.state.verdicts[0].lines[0].moves).toBe(10);
});

test('the slap is seen even where a claim is judged at once', async ({ party }) => {
  const { page, race } = await table(party);
  await race();
  const seen = await page.evaluateHandle(() => {
    const slaps = [];
    const look = () => {
      if (document.querySelector('[aria-label=Verdict]'))
        slaps.push(Boolean(document.querySelector('[data-part=slap]')));
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    return slaps;
  });
  await page.getByRole('button', { name: 'Claim' }).click();
  await expect(log(page)).toContainText('claimed with');
  const slaps = await seen.jsonValue();
  expect(slaps[0]).toBe(true);
  expect(slaps.at(-1)).toBe(false);
});

test('eight players fit a small phone without scrolling', async ({ party }) => {
  const { page, race, host } = await table(party);
  for (let bot = 0; bot < 6; bot++) await host.send({ type: 'addBot' });
  await race({
    forfeits: [
      ['mum', 'sing'],
      ['lap', 'spin'],
    ],
  });
  const rivals = page.getByRole('list', { name: 'Racers' }).getByRole('listitem');
  await expect(rivals).toHaveCount(7);
  for (const part of [
    group(page, 'Objective'),
    group(page, 'Your snails'),
    button(page, 'Claim'),
    ...(await rivals.all()),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('on a 1080p television four grids are 380 px each, beside an audience too, and nothing lies over “Nearly there!”', async ({
  party,
}) => {
  const { race, host, path, friend } = await table(party);
  for (const _ of [3, 4]) await host.send({ type: 'addBot', level: 1 });
  const screen = await party.open(`${path}/screen`, { viewport: { width: 1920, height: 1080 } });
  await race();
  const { racers, phase } = await friend.until((state) => state?.phase.is === 'race').then(() => friend.state);
  for (const [act, move] of solve(racers[1].grid, phase.objective, true).entries())
    await friend.play({ ...move, round: 1, act });
  const nearly = screen.getByRole('listitem').filter({ hasText: 'Bo' }).getByText('Nearly there!');
  const grids = screen.getByRole('img', { name: /’s grid$/ });
  for (const audience of [false, true]) {
    await host.send({ type: 'options', options: { audience } });
    await expect(screen.getByRole('main')).toHaveAttribute('data-beside', String(audience));
    await expect(grids).toHaveCount(4);
    for (const grid of await grids.all()) {
      await expect(grid).toBeInViewport({ ratio: 1 });
      expect(await grid.evaluate(({ offsetWidth }) => offsetWidth)).toBeGreaterThanOrEqual(380);
    }
    // A trial click fails if anything else would take it.
    await nearly.click({ trial: true });
  }
});

test('a vote with no clock names whom it waits for, keeps a half-typed forfeit, and ends when the host says', async ({
  party,
}) => {
  const { page, friend, host } = await table(party, { noVoteClock: true });
  await host.send({ type: 'handOver', person: host.room.people[1].id });
  await friend.until((_, room) => room.host !== host.you);
  await button(page, 'Start game').tap();
  await button(page, 'Flip the objective').tap();
  await friend.until((state) => state?.phase.is === 'race');
  await friend.play({ type: 'claim', round: 1, act: 0 });
  await expect(page.getByText('Waiting for Ann')).toBeVisible();
  await button(page, 'Invent your own').tap();
  await page.getByRole('textbox', { name: 'Your forfeit' }).fill('Moo like a');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Your forfeit' })).toHaveValue('Moo like a');
  await button(page, 'Go on').tap();
  await friend.until(({ racers }) => racers[1].forfeits.length === 1);
});

test('with large text and two forfeits a tile is still a thumb wide, and a swipe beside the tiles is not Back', async ({
  party,
}) => {
  const prepare = (phone) => phone.addInitScript(() => localStorage.setItem('flipnight.largeText', 'true'));
  const { page, race } = await table(party, { easy: true }, { ...PHONE, prepare });
  await race({ forfeits: [[{ kind: 'wave', snail: 'D' }, 'mum']] });
  expect((await tiles(page).first().boundingBox()).width).toBeGreaterThanOrEqual(64);

  // A browser that takes a swipe for itself cancels the pointer.
  const ends = await page.evaluateHandle(() => {
    const seen = [];
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => seen.push(type), true);
    return seen;
  });
  const { y } = await tiles(page).nth(3).boundingBox();
  await touch(page, 'touchStart', { x: 4, y });
  for (const x of [40, 120, 220, 340]) await touch(page, 'touchMove', { x, y });
  await touch(page, 'touchEnd');
  await expect.poll(() => ends.jsonValue()).toEqual(['pointerup']);
});
