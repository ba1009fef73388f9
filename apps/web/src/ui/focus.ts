const isUsable = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement && element !== document.body && element.isConnected && !element.matches(':disabled');

/**
 * Games take buttons away and bring them back all the time. When the focused one goes, the focus waits on the page's
 * main part, and moves on to that button when it returns, or to whatever is marked `data-next` as the thing to do.
 */
export function keepFocus(root: HTMLElement): void {
  let last: Element | null = null;
  root.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.tagName !== 'MAIN') last = target;
  });
  const isAdrift = (): boolean => {
    const focused = document.activeElement;
    return last !== null && (!isUsable(focused) || focused.tagName === 'MAIN');
  };
  function refocus(): void {
    if (!isAdrift()) return;
    const main = root.querySelector('main');
    if (main) main.tabIndex = -1;
    [last, ...root.querySelectorAll('[data-next]'), main].find(isUsable)?.focus({ preventScroll: true });
  }
  // Focusing lays the page out, so it gets a task of its own, apart from the one that changed the page.
  new MutationObserver(() => isAdrift() && setTimeout(refocus)).observe(root, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled', 'data-next'],
  });
}

/** As a ref: focuses something as it appears. */
export const focus = (element: HTMLElement | null): void => element?.focus();
