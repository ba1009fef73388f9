import type { RefCallback } from 'react';

const SLACK_PX = 4;

/**
 * Makes a list scroll, and take the keyboard's focus, only while its items do not fit. A box that can scroll would cut off
 * whatever flies into it.
 */
export const scrollsIfCramped: RefCallback<HTMLElement> = (list) => {
  if (!list) return;
  const observer = new ResizeObserver(() => {
    const [first, last] = [list.firstElementChild, list.lastElementChild].map((child) =>
      child?.getBoundingClientRect(),
    );
    const isCramped = first && last && last.bottom - first.top > list.clientHeight + SLACK_PX;
    list.style.overflow = isCramped ? 'hidden auto' : '';
    if (isCramped) list.tabIndex = 0;
    else list.removeAttribute('tabindex');
  });
  // The items can grow, or grow in number, while a list with no more room stays as it is.
  const observeAll = (): void => {
    observer.disconnect();
    for (const box of [list, ...list.children]) observer.observe(box);
  };
  const arrivals = new MutationObserver(observeAll);
  arrivals.observe(list, { childList: true });
  observeAll();
  return () => {
    arrivals.disconnect();
    observer.disconnect();
  };
};
