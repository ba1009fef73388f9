/** What a player would press next, in the page's own terms. Asking by role each time would cost more than the game itself. */
function nextPress(staysOn) {
  if (document.querySelector('main :is([aria-label=Results], [aria-label="Points in each round"])')) return 'finished';
  if ([...document.querySelectorAll('h2')].some(({ textContent }) => textContent.endsWith(' wins'))) return 'won';
  const buttons = [...document.querySelectorAll('button:enabled')];
  const named = (name) => buttons.find((each) => (each.ariaLabel ?? each.textContent) === name);
  const among = (name) => buttons.find((each) => each.closest(`[aria-label="${name}"]`));
  const points = Number(document.querySelector('[data-points]')?.dataset.points);
  return (
    among('Choose a target') ??
    named('Confirm') ??
    among('Choose a card') ??
    (points >= staysOn ? named('Stay') : undefined) ??
    named('Hit')
  );
}

/** Plays a seat at either deck through the page, to the end of the game. Staying on 25 wins a short game in one round. */
export async function playFlip7(page, { staysOn = 25 } = {}) {
  for (;;) {
    const next = await page.waitForFunction(nextPress, staysOn, { polling: 100, timeout: 90_000 });
    const button = next.asElement();
    if (!button) return;
    // A button can go between being found and being pressed, as when a timer runs out. The next is then looked for.
    await button.click({ timeout: 5000 }).catch((error) => {
      if (page.isClosed()) throw error;
    });
  }
}
