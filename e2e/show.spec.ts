import { readFileSync } from 'node:fs';
import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { objective } from './support/flip-hop.ts';
import { button, expect, fromMenu, group, hand, log, PHONE, STILL, TELEVISION, test } from './support/party.ts';

test.use({ phonesMove: true });

const caption = (page) => page.locator('[data-part=caption]');
const commentary = (page) => page.getByRole('region', { name: 'Commentary' });

async function table(party, settings, device = STILL) {
  const room = await party.room('flip7', { turnSeconds: 0, ...settings });
  const page = await party.join(room.path, 'Ann', device);
  await fromMenu(page, 'Tips', 'checkbox');
  await page.keyboard.press('Escape');
  return { ...room, page, bo: await room.friend('Bo'), deal: (position) => room.stage(flip7Position(position)) };
}

test('with reduced motion, nothing shows before the card turns, and then it is all told', async ({ party }) => {
  const { page, stage, bo } = await table(party, { pace: 'relaxed', odds: true });
  await stage((opening) => ({
    ...flip7Position({ hands: [['5', '9']], next: [], later: ['5'] })(opening),
    pending: [{ is: 'three', seat: 0, taken: 2, aside: ['freeze'] }],
  }));
  await expect(caption(page)).toContainText('shuffled');
  expect(await hand(page).textContent()).toEqual(expect.stringContaining('Hand14'));
  expect(await log(page).textContent()).toEqual(expect.not.stringContaining('bust'));
  await expect(caption(page)).toHaveText('Another 5! Ann is bust. Lost with it: Freeze.');
  await bo.until(({ phase }) => phase.is === 'turn');

  await button(page, /^Draw pile/).tap();
  await expect(page.getByRole('dialog')).not.toContainText('would bust');
});

test('my turn shows through a sheet, the rules give this game’s target, and a timer’s move is not called mine', async ({
  party,
}) => {
  const { page, stage, bo } = await table(party, { target: 50, turnSeconds: 4, pace: 'fast' });
  await stage((opening) => ({
    ...flip7Position({ hands: [['5', '+4', '+10'], ['9']], next: ['12'], totals: [49, 0] })(opening),
    phase: { is: 'turn', seat: 1, since: 0, until: null },
  }));
  await fromMenu(page, 'How to play');
  await expect(page.getByRole('dialog')).toContainText('somebody on 50 or more');
  await bo.play({ type: 'stay', ask: 0 });
  await button(page, /^Your turn!/).tap();
  await expect(log(page)).toContainText('Ann ran out of time, so 19 is banked for them.');
  await expect(hand(page)).toContainText('5 + 4 + 10 = 19');
  await expect(page.getByRole('list', { name: 'Awards' }).getByRole('listitem')).toHaveText([/^Ann/, /^Bo/]);
  await button(page, 'Review').tap();
  await expect(page.getByText('No choice made much difference.')).toBeVisible();
  await button(page, 'Close').tap();
  await button(page, 'Scores').tap();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the result as a picture').tap(),
  ]);
  expect(readFileSync(await saved.path()).readUInt32BE(16)).toBe(1080);
});

test('my own hand takes a tap as a target, and the log opens at its latest line after a reload', async ({ party }) => {
  const { page, deal } = await table(party, { pace: 'fast' });
  await deal({ hands: [['5']], next: ['freeze'] });
  await button(page, 'Hit').tap();
  await expect(group(page, 'Choose a target')).toBeVisible();
  await hand(page).tap({ force: true });
  await expect(log(page)).toContainText('Ann takes the Freeze');
  await page.reload();
  await fromMenu(page, 'Game log');
  await expect(page.getByRole('dialog').getByRole('paragraph').first()).toContainText('Ann takes the Freeze');
});

test('an older television gets there by its arrows, greets, plays music, speaks, and keeps the odds to itself', async ({
  party,
}) => {
  const room = await party.room('flip7', { turnSeconds: 0 });
  const prepare = (page) =>
    page.addInitScript(() => {
      for (const lacked of ['toSorted', 'toReversed', 'with', 'findLast', 'findLastIndex'])
        delete Array.prototype[lacked];
      Object.assign(window, {
        tones: 0,
        spoken: [],
        SpeechSynthesisUtterance: class {
          constructor(text) {
            this.text = text;
          }
        },
      });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.tones++;
        start.call(this, at);
      };
      Object.assign(speechSynthesis, {
        getVoices: () => [{ lang: 'en-GB', localService: true }],
        speak: ({ text }) => window.spoken.push(text),
      });
    });
  const screen = await party.open('/', { ...TELEVISION, prepare, reducedMotion: 'reduce' });
  async function arrowTo(target) {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 20 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await screen.keyboard.press('ArrowDown');
  }
  await arrowTo(screen.getByRole('textbox', { name: 'Room code' }));
  await screen.keyboard.type(`${room.host.code}\n`);
  await arrowTo(screen.getByRole('link', { name: 'Use as the big screen' }));
  await screen.keyboard.press('Enter');
  await arrowTo(button(screen, 'Speak the commentary'));
  await screen.keyboard.press('Enter');
  await expect.poll(() => screen.evaluate('tones')).toBeGreaterThan(8);
  const phone = await party.join(room.path, 'Ann', { ...PHONE, prepare });
  await expect(commentary(screen)).toHaveText('Here comes Ann!');
  await check(screen, 'lobby');
  expect(await phone.evaluate('tones')).toBe(0);

  await room.stage(flip7Position({ hands: [['5']], next: ['5'] }));
  await expect(screen.getByText('Ann is deciding')).toBeVisible();
  await check(screen, 'table');
  await button(phone, 'Hit').tap();
  await expect(commentary(screen)).toHaveText(/^That costs Ann 5 points\. \w/);
  await expect(screen.getByRole('main')).not.toContainText('%');
  expect(await screen.evaluate('spoken.join()')).toMatch(/Here comes Ann.*That costs Ann/);
});

test('a claim is checked tile by tile, a close one is a photo finish, and a player who is out is ranked as out', async ({
  party,
}) => {
  const room = await party.room('flip-hop', { hard: true });
  const page = await party.join(room.path, 'Ann', STILL);
  const bo = await room.friend('Bo');
  await room.stage(hopPosition({ cards: [1, 2], faceDown: [0, 1] }));
  await expect(objective(page)).toHaveCount(9);

  await bo.play({ type: 'claim', round: 1, act: 0 });
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('Bo claims it…');
  await expect(verdict).toContainText('Bo is out.');
  await expect(page.getByRole('list', { name: 'Final standings' }).getByRole('listitem')).toHaveText([
    /Ann.*1 card$/,
    /Bo.*2 cards, out/,
  ]);

  await room.host.send({ type: 'role', person: room.host.room.people[1].id, role: 'spectator' });
  const cy = await room.friend('Cy');
  await room.stage(hopPosition());
  await cy.until(({ phase }) => phase.is === 'race');
  await Promise.all([bo, cy].map((racer) => racer.play({ type: 'claim', round: 1, act: 0 })));
  await expect(verdict).toContainText(/Photo finish.*\+\d+ ms/);
});
