import { solve } from '@flipnight/rules/flip-hop/par';
import { button, expect, group } from './party.ts';

export const tiles = (page) => group(page, 'Your snails').getByRole('button');
export const objective = (page) => group(page, 'Objective').getByRole('img');
export const names = (list) => list.evaluateAll((items) => items.map((item) => item.getAttribute('aria-label')));

/** Where a move's gesture begins and ends, on a grid that lies in this box. */
export function ends({ x, y, width, height }, move) {
  const spot = (cell, across = 0.5, down = 0.5) => ({
    x: x + (width * ((cell % 3) + across)) / 3,
    y: y + (height * (Math.floor(cell / 3) + down)) / 3,
  });
  if (move.type === 'swap') return [spot(move.cell), spot(move.with)];
  const tap =
    move.type === 'flip' ? spot(move.cell, 0.86, 0.86) : move.by === -1 ? spot(move.cell, 0.12, 0.88) : spot(move.cell);
  return [tap, tap];
}

export const endsOn = async (page, move) => ends(await group(page, 'Your snails').boundingBox(), move);

const touchScreens = new WeakMap();

export async function touch(page, type, ...touchPoints) {
  if (!touchScreens.has(page)) touchScreens.set(page, await page.context().newCDPSession(page));
  await touchScreens.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
}

export async function byTouch(page, move) {
  const [from, to] = await endsOn(page, move);
  await touch(page, 'touchStart', from);
  if (move.type === 'swap') await touch(page, 'touchMove', to);
  await touch(page, 'touchEnd');
}

export async function byMouse(page, move) {
  const [from, to] = await endsOn(page, move);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

export async function byKeyboard(page, move) {
  async function goTo(cell) {
    const at = await tiles(page).evaluateAll((all) => all.indexOf(document.activeElement));
    expect(at, 'the focus is on a tile').not.toBe(-1);
    const [down, across] = [Math.floor(cell / 3) - Math.floor(at / 3), (cell % 3) - (at % 3)];
    for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
    for (let step = 0; step < Math.abs(across); step++)
      await page.keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
  await goTo(move.cell);
  await page.keyboard.press({ swap: 'Space', flip: 'f', rotate: move.by === 1 ? 'r' : 'Shift+R' }[move.type]);
  if (move.type !== 'swap') return;
  await goTo(move.with);
  await page.keyboard.press('Space');
}

/** Makes the shortest solution by hand. `eyes` is a client in the room, which knows what is under each tile. */
export async function copyObjective(page, eyes, seat, gesture) {
  await expect(objective(page)).toHaveCount(9);
  await eyes.until((state) => state?.phase.is === 'race');
  const { grid, facing } = eyes.state.racers[seat];
  for (const move of solve(grid, eyes.state.phase.objective, facing)) await gesture(page, move);
}

export async function winRound(page, eyes, seat, gesture) {
  await copyObjective(page, eyes, seat, gesture);
  await button(page, 'Claim').click();
  await eyes.until(({ phase }) => phase.is !== 'race');
  expect(eyes.state.verdicts.at(-1).outcome).toBe('match');
}
