import { vengeancePosition } from '@flipnight/harness/positions';
import { check } from './support/axe.ts';
import { button, expect, group, hand, log, STILL, test, winner } from './support/party.ts';

test.use({ phonesMove: true });

const aimAt = (page, name) => group(page, 'Choose a target').getByRole('button', { name }).tap();
const pick = (page, name) => button(group(page, 'Choose a card'), name).tap();

test('two phones play each action card, through a reload in mid-Swap, and on to a winner', async ({ party }) => {
  const room = await party.room('vengeance', { pace: 'fast', turnSeconds: 0, target: 25 });
  const [ann, bo] = [await party.join(room.path, 'Ann', STILL), await party.join(room.path, 'Bo', STILL)];
  const cards = () => room.host.state.hands.map((held) => held.cards);
  async function draw(card) {
    const position = vengeancePosition({
      hands: [
        ['5', '9'],
        ['9', '12'],
      ],
      next: ['1', '2', '3', '4'],
    });
    await room.stage((opening) => ({ ...position(opening), pending: [{ is: 'play', seat: 0, card }] }));
    await expect(log(ann)).toHaveText(/begins.Tap[^.]*$/);
  }

  await draw('-4');
  await aimAt(ann, 'Bo');
  await expect(log(bo)).toContainText(/Ann plays .4 on you!/);

  await draw('one-more');
  await aimAt(ann, 'Bo');
  await expect(log(ann)).toContainText('Bo must now stay');

  await draw('flip4');
  await aimAt(ann, 'Bo');
  await room.host.until(({ hands }) => hands[1].cards.length === 6);

  await draw('discard');
  await pick(ann, '12, held by Bo');
  await button(ann, 'Confirm').tap();
  await expect(log(bo)).toContainText('Ann throws away your 12!');

  await draw('steal');
  await aimAt(ann, 'Ann');
  await pick(ann, '9, held by Bo');
  await expect(hand(ann).getByText('Bust 14 → 0')).toBeVisible();
  await pick(ann, '12, held by Bo');
  await button(ann, 'Confirm').tap();
  await expect(log(bo)).toContainText('Ann steals your 12!');
  expect(cards()).toEqual([['5', '9', '12'], ['9']]);

  await draw('swap');
  await pick(ann, '5, held by Ann');
  await button(ann, 'Take back').tap();
  await pick(ann, '9, held by Ann');
  await expect(button(ann, 'Take back')).toBeEnabled();
  await ann.reload();
  await expect(button(ann, '9, held by Ann')).toHaveAttribute('aria-pressed', 'true');
  await pick(ann, '12, held by Bo');
  await expect(ann.getByRole('listitem').getByText('Bust 21 → 0')).toBeVisible();
  await check(ann, 'a swap');
  await button(ann, 'Confirm').tap();
  await expect(hand(bo)).toContainText('Bust');

  await room.stage(vengeancePosition({ hands: [['5'], ['9']], next: ['1'], totals: [24, 0] }));
  await expect(hand(bo)).toContainText('Hand9');
  for (const page of [ann, bo]) await button(page, 'Stay').tap();
  for (const page of [ann, bo]) await expect(winner(page)).toHaveText('Ann wins');
});

test('among twenty hands, a card is picked by keyboard', async ({ party }) => {
  const room = await party.room('vengeance', { pace: 'fast', turnSeconds: 0 });
  const page = await party.join(room.path, 'Ann', STILL);
  for (let seat = 1; seat < 20; seat++) await room.friend(`P${seat}`);
  await room.stage(vengeancePosition({ hands: [['5']], next: ['discard'] }));
  await button(page, 'Hit').tap();
  await expect(group(page, 'Choose a card').getByRole('button')).toHaveCount(20);
  await button(page, '4, held by P18').focus();
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(log(page)).toContainText('Ann throws away P19’s 4.');
});
