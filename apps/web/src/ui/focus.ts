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
  new MutationObserver(() => {
    const focused = document.activeElement;
    if (!last || (isUsable(focused) && focused.tagName !== 'MAIN')) return;
    const main = root.querySelector('main');
    if (main) main.tabIndex = -1;
    [last, ...root.querySelectorAll('[data-next]'), main].find(isUsable)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['disabled', 'data-next'] });
}
