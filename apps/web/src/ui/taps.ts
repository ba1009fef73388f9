/** A browser's own click comes within this long of the finger lifting, if it comes at all. */
const CLICK_MS = 700;

const buttonOf = ({ target }: Event): HTMLButtonElement | null =>
  target instanceof Element ? target.closest('button[data-every-tap]:enabled') : null;

/**
 * Browsers send no click for a tap that follows a flick, or that overlaps another finger. Buttons marked
 * `data-every-tap` are clicked from the pointer's own events instead.
 */
export function countEveryTap(root: HTMLElement): void {
  const pressed = new Map<number, HTMLButtonElement | null>();
  let tappedAt = Number.NEGATIVE_INFINITY;
  root.addEventListener('pointerdown', (event) => {
    const button = event.pointerType === 'mouse' ? null : buttonOf(event);
    if (button) pressed.set(event.pointerId, button);
    else tappedAt = Number.NEGATIVE_INFINITY;
  });
  root.addEventListener('pointercancel', ({ pointerId }) => pressed.delete(pointerId));
  root.addEventListener('pointerup', ({ pointerId, clientX, clientY, timeStamp }) => {
    const button = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (!button) return;
    const { left, right, top, bottom, height } = button.getBoundingClientRect();
    // A hurried thumb slides a little. One that is drawn well away has changed its mind.
    if (Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > Math.min(height / 2, 24)) return;
    tappedAt = timeStamp;
    button.click();
  });
  // Spares a slow phone the mouse events that would follow, in the very frame that answers the tap.
  root.addEventListener(
    'touchend',
    (event) => event.timeStamp === tappedAt && event.cancelable && event.preventDefault(),
  );
  // Wherever it lands: the tap may have put something else under the finger.
  root.addEventListener(
    'click',
    (event) => {
      if (!event.isTrusted || event.detail === 0 || event.timeStamp - tappedAt > CLICK_MS) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
