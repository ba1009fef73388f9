import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { solve } from '@flipnight/rules/flip-hop/par';
import { range } from '@flipnight/rules/lists';
import { check } from './support/axe.ts';
import { byTouch, ends, objective, touch, winRound } from './support/flip-hop.ts';
import { playFlip7 } from './support/flip7.ts';
import {
  button,
  expect,
  fromMenu,
  group,
  log,
  openSettings,
  PHONE,
  playAlone,
  STILL,
  TELEVISION,
  test,
  winner,
} from './support/party.ts';

async function addGuests(page, ...names) {
  await button(page, 'Add a player on this device').click();
  for (const name of names) {
    await page.getByRole('textbox', { name: 'Their name' }).fill(name);
    await button(page, 'Add').click();
    await expect(page.getByRole('listitem').filter({ hasText: name })).toBeVisible();
  }
}

test('three play on one phone and a fourth on their own, a double tap plays one turn, and a guest moves out', async ({
  party,
}) => {
  const room = await party.room('flip7', { pace: 'fast', turnSeconds: 0, target: 10 });
  const phone = await party.join(room.path, 'Ann', STILL);
  await addGuests(phone, 'Kid', 'Tot');
  const own = await party.join(room.path, 'Di', PHONE);
  await room.stage(flip7Position({ hands: [['5'], ['6'], ['7'], ['12']], next: ['1'] }));
  await expect(phone.getByText('Ann’s turn')).toBeVisible();
  await check(phone, 'shared turn');
  await expect(button(phone, 'Stay')).toBeEnabled();
  const { x, y } = await button(phone, 'Stay').boundingBox();
  await phone.touchscreen.tap(x + 20, y + 20);
  await room.host.until(({ phase }) => phase.seat === 1);
  await phone.touchscreen.tap(x + 20, y + 20);
  await expect(phone.getByText('Kid’s turn')).toBeVisible();
  await expect(button(phone, 'Stay')).toBeEnabled();
  expect(room.host.state.hands.map(({ status }) => status)).toEqual(['stayed', 'active', 'active', 'active']);
  await button(phone, 'Stay').tap();
  await expect(phone.getByText('Tot’s turn')).toBeVisible();
  await button(phone, 'Stay').tap();
  await button(own, 'Stay').tap();
  await expect(winner(phone)).toHaveText('Di wins');
  await button(phone, 'Scores').tap();
  await expect(phone.getByRole('table', { name: 'Tonight’s scoreboard' }).getByRole('rowheader')).toHaveText([
    'Di',
    'Tot',
    'Kid',
    'Ann',
  ]);

  await room.host.send({ type: 'end', match: room.host.room.match.number });
  await room.host.send({ type: 'configure', game: 'flip-hop' });
  await expect(phone.getByText(/Kid sits out.*room for one/)).toBeVisible();
  await button(phone, 'Options for Kid').tap();
  await button(phone, 'Move to a phone').tap();
  const moved = await party.open(await phone.getByRole('textbox', { name: 'Private seat link' }).inputValue(), PHONE);
  await expect(
    moved.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: 'Kid' }),
  ).toContainText('you');
});

test('two race on one tablet, face to face, by touches at the same moment', async ({ party }) => {
  const room = await party.room('flip-hop', { cards: 1 });
  const { host } = room;
  const tablet = await party.join(room.path, 'Ann', { ...STILL, viewport: { width: 768, height: 1024 } });
  await addGuests(tablet, 'Kid');
  await host.until((_, { people }) => people[1].hasLargeScreen);
  await room.stage(hopPosition());
  const sides = ['Ann', 'Kid'].map((name) => tablet.getByRole('region', { name }));
  await expect(objective(sides[1])).toHaveCount(9);
  await check(tablet, 'face to face');
  await button(sides[0], 'Forfeits').tap();
  await button(sides[1], 'Claim').tap({ trial: true });
  await button(sides[0].getByRole('dialog'), 'Close').tap();
  const boxes = await Promise.all(sides.map((side) => group(side, 'Your snails').boundingBox()));
  const turned = ({ x, y, width, height }) => ({ x: x + width, y: y + height, width: -width, height: -height });
  const plans = host.state.racers.map(({ grid }, seat) =>
    solve(grid, host.state.phase.objective, true).map((move) => ends(seat ? turned(boxes[1]) : boxes[0], move)),
  );
  for (const step of range(Math.max(...plans.map(({ length }) => length)))) {
    const fingers = (end) => plans.flatMap((plan, id) => (plan[step] ? [{ ...plan[step][end], id }] : []));
    await touch(tablet, 'touchStart', ...fingers(0));
    await touch(tablet, 'touchMove', ...fingers(1));
    await touch(tablet, 'touchEnd');
  }
  await button(sides[1], 'Claim').tap();
  await expect(winner(tablet)).toHaveText('Kid wins');
  expect(host.state.verdicts[0].lines.map(({ wrong }) => wrong)).toEqual([[], []]);
});

async function score(page, name, ...taps) {
  if (name) await button(page, `Score ${name}`).click();
  for (const tap of taps) await button(page.getByRole('dialog'), tap).click();
}

test('an evening with real cards has a questioned hand, a corrected round and a tie', async ({ party }) => {
  const ann = await party.open('/', STILL);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Keep score for real cards').tap();
  await addGuests(ann, 'Kid');
  const invite = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
  const bo = await party.join(invite, 'Bo', PHONE);
  const screen = await party.open(`${invite}/screen`, TELEVISION);
  await openSettings(ann);
  await ann.getByLabel('Target').selectOption('50');
  await button(ann, 'Start game').tap();
  await expect(bo.getByRole('button', { name: /^Score / })).toHaveCount(1);

  await score(ann, 'Ann', '3', '12', '×2', '+4');
  await expect(ann.getByRole('status', { name: 'Points' })).toHaveText('34');
  await check(ann, 'a hand');
  await score(ann, null, 'Next: Kid', 'Bust', 'Done');
  await score(bo, 'Bo', '10', '×2');
  await expect(bo.getByRole('dialog')).toContainText('The deck has only 1 of the ×2');
  await score(bo, null, 'Undo the last card', 'Done');
  await expect(screen.getByRole('heading', { name: 'Round 2. Kid deals.' })).toBeVisible();
  await expect(screen.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText('needs 16');
  await check(ann, 'the pad');

  await button(ann, 'Earlier round').tap();
  await score(ann, 'Bo', '11', 'Done');
  await expect(log(bo)).toContainText('Round 1 is corrected: Bo scored 21.');
  await expect(ann.getByRole('heading', { name: 'Correcting round 1' })).toBeVisible();
  await button(ann, 'Back to round 2').tap();
  await score(ann, 'Ann', '12', '8', 'Next: Kid', '5', 'Next: Bo');
  await expect(ann.getByRole('dialog')).toContainText('Bo, round 2');
  await ann.getByRole('textbox', { name: 'Or type a total' }).fill('33');
  await score(ann, null, 'Done');
  await expect(bo.getByRole('heading', { name: /Tie-break/ })).toBeVisible();
  await score(ann, 'Ann', 'Bust', 'Next: Kid', 'Bust', 'Next: Bo', '1', 'Done');
  await expect(winner(screen)).toHaveText('Bo wins');
  await button(bo, 'Review').tap();
  await expect(bo.getByRole('img', { name: 'Chart of the race to 50' })).toBeVisible();

  await button(ann, 'Correct the scores').tap();
  await fromMenu(ann, 'End this game');
  await expect(ann.getByText('The game keeps the result that it had')).toBeVisible();
  await ann.reload();
  await score(ann, 'Kid');
  await ann.getByRole('textbox', { name: 'Or type a total' }).fill('40 + 20');
  await score(ann, null, 'Done');
  await button(ann, 'Finish').tap();
  await expect(winner(screen)).toHaveText('Kid wins');
  await button(bo, 'Scores').tap();
  await expect(
    bo.getByRole('table', { name: 'Tonight’s scoreboard' }).getByRole('row', { name: 'Bo' }).getByRole('cell'),
  ).toHaveText([/\d/, '0', '1']);
});

test('a hand outlasts its sheet and a reload, is saved once, and overwrites no other phone’s unasked', async ({
  party,
}) => {
  const room = await party.room('scorepad');
  const page = await party.join(room.path, 'Ann', STILL);
  await addGuests(page, 'Kid');
  const { host } = room;
  await host.until((_, { people }) => people.length === 3);
  await host.send({ type: 'start' });
  const points = page.getByRole('status', { name: 'Points' });
  await score(page, 'Kid', '4', 'Close');
  await score(page, 'Ann', '12', '9');
  await page.touchscreen.tap(180, 10);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await score(page, 'Ann');
  await expect(points).toHaveText('21');
  await button(page, 'Plus').tap();
  await page.keyboard.type('8');
  await expect(points).toHaveText('29');
  await button(page, 'Next: Kid').dblclick({ delay: 80 });
  await expect(page.getByRole('dialog', { name: 'Kid, round 1' })).toBeVisible();
  await expect(points).toHaveText('4');

  const { number, players } = host.room.match;
  await host.send({
    type: 'play',
    match: number,
    as: players[1].id,
    move: { type: 'score', round: 1, hand: { total: 30 } },
  });
  await expect(page.getByText('Another phone has entered 30')).toBeVisible();
  await expect(button(page, 'Done')).toBeDisabled();
  await score(page, null, 'Use mine', 'Done');
  await expect(log(page)).toHaveText(/Ann scores 29\.Kid scores 30\.[^:]*corrected: Kid scored 4\.$/);
});

test('36 race: a phone shows its place and closest rivals, and the big screen everybody', async ({ party }) => {
  const room = await party.room('flip-hop', { cards: 1 });
  const page = await party.join(room.path, 'Ann', PHONE);
  const rivals = await Promise.all(range(35).map((seat) => room.friend(`P${seat}`)));
  const screen = await party.open(`${room.path}/screen`, { ...TELEVISION, reducedMotion: 'reduce' });
  await room.stage(hopPosition());
  const racers = (of) => of.getByRole('list', { name: 'Racers' }).getByRole('listitem');
  await expect(racers(screen)).toHaveCount(36);
  await expect(racers(page)).toHaveCount(4);
  await expect(page.getByRole('img', { name: /^Place \d+ of 36$/ })).toBeVisible();
  await winRound(page, room.host, 0, async (_, move) => {
    await Promise.all([
      byTouch(page, move),
      ...rivals.map((rival) =>
        rival.play({ type: 'flip', cell: 4, round: 1, act: rival.state.racers[rival.seat].acts }),
      ),
    ]);
  });
  await expect(winner(screen)).toHaveText('Ann wins');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('with no network, people share a device and keep score', async ({ party }) => {
    party.expectsOutages = true;
    const page = await party.open('/');
    await page.evaluate('navigator.serviceWorker.ready');
    await party.server.stop();
    await page.reload();
    await button(page, 'Keep score for real cards').click();
    await addGuests(page, 'Kid');
    await button(page, 'Start game').click();
    await score(page, 'Kid', '7', 'Done');
    await expect(log(page)).toContainText('Kid scores 7');
    await page.goto(new URL('/', page.url()).href);
    await playAlone(page, 'Play together on this device');
    await addGuests(page, 'Kid');
    await openSettings(page);
    await page.getByLabel('Target').selectOption('25');
    await page.getByLabel('Pace').selectOption('Fast');
    await button(page, 'Start game').click();
    await playFlip7(page);
  });
});
