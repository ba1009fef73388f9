import { expect, group, winner } from './party.ts';

/** Plays a seat at either deck through the page, until somebody wins. It stays on 25, which wins a short game in one round. */
export async function playFlip7(page) {
  const enabled = (name, within = page) => within.getByRole('button', { name, exact: true, disabled: false }).first();
  const choices = [
    enabled(undefined, group(page, 'Choose a target')),
    enabled('Confirm'),
    enabled(undefined, group(page, 'Choose a card')),
  ];
  const [hit, stay] = [enabled('Hit'), enabled('Stay')];
  const anything = [...choices, hit, winner(page)].reduce((one, other) => one.or(other)).first();
  for (;;) {
    await expect(anything).toBeVisible({ timeout: 90_000 });
    if (await winner(page).isVisible()) return;
    const points = await page.evaluate(() => Number(document.querySelector('[data-points]')?.dataset.points));
    for (const choice of [...choices, ...(points >= 25 ? [stay, hit] : [hit])])
      if (await choice.isVisible()) {
        await choice.click();
        break;
      }
  }
}
