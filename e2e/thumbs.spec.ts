import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { byTouch, endsOn, objective, tiles, touch } from './support/flip-hop.ts';
import { button, expect, hand, PHONE, test, winner } from './support/party.ts';

test.use({ phonesMove: true });

async function race(party, forfeits = []) {
  const room = await party.room('flip-hop');
  const page = await party.join(room.path, 'Ann', PHONE);
  await room.friend('Bo');
  await room.stage(hopPosition({ forfeits: [forfeits] }));
  await expect(objective(page)).toHaveCount(9);
  return { page, host: room.host };
}

async function middleOf(target, id, across = 0.5) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * across, y: y + height / 2, id };
}

/** Each tile as it is drawn, in the rules' own notation: its snail, the one beneath, and its quarter turns. */
const drawn = (page) =>
  tiles(page).evaluateAll((all) =>
    all.map((tile) => {
      const face = tile.querySelector('[data-snail]');
      const { a, b } = new DOMMatrix(getComputedStyle(face).transform);
      const quarters = (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4;
      return face.dataset.snail + tile.querySelector('[data-beneath]').dataset.beneath + quarters;
    }),
  );

test('the tiles are drawn as the server has them after each gesture, and after one that it refuses', async ({
  party,
}) => {
  let spoilt = null;
  // The page's fifth move is kept back, and then reaches the server out of turn.
  const prepare = (phone) =>
    phone.routeWebSocket(/socket\.io/, (near) => {
      const far = near.connectToServer();
      near.onMessage((text) => {
        if (text.includes(' 1,4,')) spoilt = () => far.send(text.replace(' 1,4,', ' 1,9,'));
        else far.send(text);
      });
    });
  const room = await party.room('flip-hop');
  const page = await party.join(room.path, 'Ann', { ...PHONE, prepare });
  await room.friend('Bo');
  await room.stage(hopPosition());
  await expect(objective(page)).toHaveCount(9);
  const moves = [
    { type: 'rotate', cell: 0, by: 1 },
    { type: 'rotate', cell: 1, by: -1 },
    { type: 'flip', cell: 2 },
    { type: 'swap', cell: 2, with: 7 },
  ];
  for (const move of moves) await byTouch(page, move);
  await room.host.until(({ racers }) => racers[0].moves === moves.length);
  const { grid } = room.host.state.racers[0];
  expect(await drawn(page)).toEqual(grid);

  await byTouch(page, { type: 'flip', cell: 4 });
  await expect.poll(() => spoilt).not.toBeNull();
  expect(await drawn(page)).not.toEqual(grid);
  spoilt();
  await expect.poll(() => drawn(page)).toEqual(grid);
});

test('a dragged tile is right under the finger, and goes back if it is let go off the board', async ({ party }) => {
  const { page } = await race(party);
  const tile = tiles(page).first();
  const home = await tile.boundingBox();
  const from = await middleOf(tile, 0);
  const followed = await tile.evaluateHandle((element) => {
    const lags = [];
    const note = ({ clientY }) => {
      const { top, height } = element.getBoundingClientRect();
      lags.push(Math.round(Math.abs(top + height / 2 - clientY)));
    };
    addEventListener('pointermove', note, true);
    return lags;
  });
  await touch(page, 'touchStart', from);
  await touch(page, 'touchMove', { ...from, y: from.y - 1.2 * home.height });
  await expect.poll(() => followed.jsonValue()).toEqual([0]);
  await touch(page, 'touchEnd');
  await expect.poll(() => tile.boundingBox()).toEqual(home);
});

test('Claim counts straight after a flick', async ({ party }) => {
  const { page, host } = await race(party);
  const [from, to] = await endsOn(page, { type: 'swap', cell: 0, with: 6 });
  const claim = await middleOf(button(page, 'Claim'), 0);
  const screen = await page.context().newCDPSession(page);
  // Each event carries its own time, so the flick is as fast on a busy machine.
  const began = Date.now() / 1000;
  const send = (ms, type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + ms / 1000 });
  await send(0, 'touchStart', from);
  for (const step of [1, 2, 3, 4, 5, 6])
    await send(step * 10, 'touchMove', { x: from.x, y: from.y + ((to.y - from.y) * step) / 6 });
  await send(62, 'touchEnd');
  await send(150, 'touchStart', claim);
  await send(200, 'touchEnd');
  await host.until(({ verdicts }) => verdicts.length);
  expect(host.state.verdicts[0]).toMatchObject({ claims: [{ seat: 0 }], lines: [{ moves: 1 }, {}] });
});

test('each tap on a forfeit’s button counts once: alone, between two thumbs, and during a drag', async ({ party }) => {
  const { page, host } = await race(party, ['count']);
  const toll = button(page, /Count!/);
  const [left, right] = [await middleOf(toll, 1, 0.25), await middleOf(toll, 2, 0.75)];
  await toll.tap();
  for (let pair = 0; pair < 3; pair++) {
    await touch(page, 'touchStart', left);
    await touch(page, 'touchStart', left, right);
    await touch(page, 'touchEnd', left);
    await touch(page, 'touchEnd');
  }
  await expect(toll).toHaveText(/Count! 8$/);
  const [from, to] = await endsOn(page, { type: 'swap', cell: 0, with: 4 });
  await touch(page, 'touchStart', { ...from, id: 0 });
  await touch(page, 'touchMove', { ...to, id: 0 });
  await touch(page, 'touchStart', { ...to, id: 0 }, right);
  await touch(page, 'touchEnd', right);
  await touch(page, 'touchEnd');
  await toll.click();
  await toll.press('Enter');
  await expect(toll).toHaveText(/Count! 11$/);
  await host.until(({ racers }) => racers[0].dues.debts[0].presses === 10);
});

test('Hit counts while another finger rests on the glass', async ({ party }) => {
  const room = await party.room('flip7');
  const page = await party.join(room.path, 'Ann', PHONE);
  await room.stage(flip7Position({ hands: [['5']], next: ['7'] }));
  await expect(button(page, 'Hit')).toBeEnabled();
  const [rest, hit] = [{ x: 5, y: 300, id: 0 }, await middleOf(button(page, 'Hit'), 1)];
  await touch(page, 'touchStart', rest);
  await touch(page, 'touchStart', rest, hit);
  await touch(page, 'touchEnd', hit);
  await expect(hand(page)).toContainText('Hand12');
});

test('Play again lays the new table once, so that nothing is taken from under a finger', async ({ party }) => {
  const room = await party.room('flip7', { target: 50, pace: 'fast' });
  const page = await party.join(room.path, 'Ann', PHONE);
  await room.stage(flip7Position({ hands: [['5']], next: ['7'], totals: [49] }));
  await button(page, 'Stay').tap();
  await expect(winner(page)).toBeVisible();
  const laid = await page.evaluateHandle(() => {
    const hands = new Set();
    new MutationObserver(() => {
      for (const shown of document.querySelectorAll('[aria-label="Your hand"]')) hands.add(shown);
    }).observe(document.body, { childList: true, subtree: true });
    return hands;
  });
  await room.host.send({ type: 'start' });
  await expect(button(page, 'Hit')).toBeEnabled();
  expect(await laid.evaluate(({ size }) => size)).toBe(1);
});

test('a tap outside a sheet only closes it', async ({ party }) => {
  const room = await party.room('flip7');
  const page = await party.join(room.path, 'Ann', PHONE);
  const { x, y } = await middleOf(button(page, 'Mute'));
  await button(page, 'Menu').tap();
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'React').tap();
  await expect(button(page, 'Applause')).toBeVisible();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});
