// What browsers, and their settings, do to a page.
import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { objective, tiles } from './support/flip-hop.ts';
import { button, expect, fromMenu, hand, openSettings, PHONE, STILL, test, winner } from './support/party.ts';

async function racing(party, device) {
  const room = await party.room('flip-hop');
  const page = await party.join(room.path, 'Ann', device);
  await room.friend('Bo');
  await room.stage(hopPosition());
  await expect(objective(page)).toHaveCount(9);
  return { ...room, page };
}

async function onTurn(party, device) {
  const room = await party.room('flip7', { pace: 'fast', turnSeconds: 0, target: 12 });
  const page = await party.join(room.path, 'Ann', device);
  await room.stage(flip7Position({ hands: [['5']], next: ['7'] }));
  return { ...room, page };
}

/** The right half of a tile: some of its snail, and its fold. */
async function looks(page) {
  const { x, y, width } = await tiles(page).nth(4).boundingBox();
  return page.screenshot({
    clip: { x: x + width * 0.5, y: y + width * 0.1, width: width * 0.42, height: width * 0.82 },
  });
}

test('neither forced colours nor a forced dark theme change the art', async ({ party }) => {
  const { page } = await racing(party, STILL);
  const plain = await looks(page);
  await page.emulateMedia({ forcedColors: 'active' });
  expect((await looks(page)).equals(plain), 'forced colours').toBe(true);
  await page.emulateMedia({ forcedColors: 'none' });
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect((await looks(page)).equals(plain), `forced dark, where ${colorScheme} is preferred`).toBe(true);
  }
});

test('in forced colours every control has an edge, and a chosen one a thicker', async ({ party }) => {
  const edges = (list) =>
    list.evaluateAll((all) =>
      all
        .map(getComputedStyle)
        .map((style) => (style.outlineStyle === 'none' ? 0 : Number.parseFloat(style.outlineWidth))),
    );
  const device = { ...STILL, forcedColors: 'active' };
  const { page } = await party.host('Flip 7', 'Ann', device);
  await openSettings(page);
  for (const each of [page, await party.open('/', device)]) {
    await expect(each.getByRole('textbox').first()).toBeVisible();
    expect(await edges(each.locator('button, input, select'))).not.toContain(0);
  }
  await button(page, 'Change').click();
  expect(await edges(button(page, /^Flip (7|Hop)$/))).toEqual([4, 1]);
});

test('the tap on Join is enough for sound, though the room’s code loads after it', async ({ party }) => {
  const room = await party.room('flip7');
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem('flipnight.profile', '{"name":"Ann","colour":0,"picture":0}');
      window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.tones++;
        start.call(this, at);
      };
    });
  const page = await party.open(room.path, { ...PHONE, prepare });
  await button(page, 'Join').tap();
  await expect(button(page, 'Try a hand')).toBeVisible();

  await room.host.send({ type: 'start' });
  await expect.poll(() => page.evaluate('tones')).toBeGreaterThan(0);
});

test('a wake lock that needs a tap, as Safari’s does, is taken at any tap, and again once lost', async ({ party }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (window.event?.type !== 'pointerup') throw new DOMException('No recent tap', 'NotAllowedError');
        return window.locks[window.locks.push(new EventTarget()) - 1];
      };
    });
  const { page } = await onTurn(party, { prepare });
  const tap = async () => {
    await page.getByRole('heading', { level: 1 }).click();
    return page.evaluate('locks.length');
  };
  await expect(button(page, 'Hit')).toBeEnabled();
  expect(await tap()).toBe(1);
  expect(await tap()).toBe(1);
  await page.evaluate(() => window.locks[0].dispatchEvent(new Event('release')));
  expect(await tap()).toBe(2);
});

test('keys work by their letter on a Latin layout, and by their place on any other', async ({ party }) => {
  const { page, host } = await racing(party);
  const keyboard = await page.context().newCDPSession(page);
  const moves = [];
  host.on('commit', ({ events: [{ event }] }) => moves.push(event?.move?.type ?? event?.type));
  await tiles(page).first().focus();
  for (const [key, code] of [
    ['к', 'KeyR'],
    ['а', 'KeyF'],
    ['r', 'KeyO'],
    ['p', 'KeyR'],
    ['с', 'KeyC'],
  ])
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await expect.poll(() => moves.slice(0, 4)).toEqual(['rotate', 'flip', 'rotate', 'claimed']);
});

/** Does what Chrome's translator does, to all text and for ever: puts each text node's words in elements of its own. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('font, svg, option')) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  };
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
  swap();
}

test('under a page translator, every word and figure stays live', async ({ party }) => {
  const { page } = await onTurn(party);
  await fromMenu(page, 'Tips', 'checkbox');
  await page.keyboard.press('Escape');
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  for (const each of [page, twin]) await expect(button(each, 'Hit')).toBeEnabled();
  await page.evaluate(translate);
  const isSame = () =>
    expect(async () => {
      const [translated, plain] = await Promise.all(
        [page, twin].map((each) => each.locator('main > :not([role=log])').allTextContents()),
      );
      expect(translated).toEqual(plain);
    }).toPass({ timeout: 20_000 });
  await button(page, 'Hit').click();
  await expect(hand(page)).toContainText('Hand12');
  await isSame();
  await button(page, 'Stay').click();
  await expect(winner(page)).toBeVisible();
  await isSame();
});

test('a browser that is too old gets a sentence', async ({ party }) => {
  const prepare = (page) => page.addInitScript('delete Object.hasOwn');
  const page = await party.open('/', { prepare });
  await expect(page.locator('#root')).toHaveText(/^This browser is too old for Flipnight.*Safari 16/);
});

test('a language is loaded only when it is chosen', async ({ party }) => {
  const room = await party.room('flip7');
  const page = await party.join(room.path, 'Ann', PHONE);
  const loaded = () =>
    page.evaluate(() => [
      ...new Set(
        performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/(de|es|fr|pt)-/.exec(name)?.[1] ?? []),
      ),
    ]);
  await button(page, 'Menu').tap();
  expect(await loaded()).toEqual([]);
  const chosen = [];
  for (const [tag, music] of Object.entries({ de: 'Musik', es: 'Texto grande', pt: 'Música' })) {
    await page.getByRole('dialog').getByRole('combobox').selectOption(tag);
    await expect(page.getByLabel(music)).toBeVisible();
    expect(await loaded()).toEqual([...chosen, tag]);
    chosen.push(tag);
  }
});
