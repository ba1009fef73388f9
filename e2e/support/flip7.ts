import { button, expect, group, winner } from './party.ts';

/** Plays a seat through the page, hitting once or twice a round, until somebody wins. */
export async function playFlip7(page) {
  const [hit, stay] = ['Hit', 'Stay'].map((name) => button(page, name));
  const target = group(page, 'Choose a target').getByRole('button', { disabled: false }).first();
  const turn = page.getByRole('button', { name: 'Hit', disabled: false });
  for (let turns = 0; ; turns++) {
    await expect(turn.or(target).or(winner(page))).toBeVisible({ timeout: 90_000 });
    if (await winner(page).isVisible()) return;
    if (await target.isVisible()) await target.click();
    else if (await turn.isVisible()) await (turns % 3 === 2 ? stay : hit).click();
  }
}
