import type { Address } from '@flipnight/protocol/access/addresses';
import { create } from 'zustand';

/** Stands in the address bar for a code that the host is hiding. The history entry, or else the browser, has it. */
export const HIDDEN = '-';

/** The path that Flipnight lies under, or "". The server writes it into the page. */
export const BASE = /^\/.*/.exec(document.querySelector<HTMLMetaElement>('meta[name=base]')?.content ?? '')?.[0] ?? '';

/** The page may also have been reached past its proxy, with no such path. */
export const currentPath = (): string =>
  `${location.pathname}/`.startsWith(`${BASE}/`) ? location.pathname.slice(BASE.length) : location.pathname;

/** Counts the times that the page has gone somewhere. */
export const useNavigations = create(() => 0);

const moved = (): void => useNavigations.setState((count) => count + 1, true);

// While anything lies open over the page, history has one more entry, with the same address, for Back to use up.

const closers: (() => void)[] = [];
/** The entry under the extra one, as it should now be. Null while there is no extra one. */
let under: { readonly state: unknown; readonly url: string } | null = null;
/** What waits for the page's own step back off the extra entry. */
let afterStep: (() => void) | null = null;

function settleHistory(): void {
  if (afterStep || closers.length > 0 === (under !== null)) return;
  if (under) {
    afterStep = settleHistory;
    history.back();
  } else {
    under = { state: history.state, url: location.href };
    history.pushState(history.state, '');
  }
}

addEventListener('popstate', () => {
  if (!under) return moved();
  history.replaceState(under.state, '', under.url);
  const next = afterStep;
  [under, afterStep] = [null, null];
  if (!next) closers.pop()?.();
  (next ?? settleHistory)();
});

/** Has Back close something, while it is the last to have been opened. Gives the way to say that it has closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  settleHistory();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    // One sheet often takes another's place.
    setTimeout(settleHistory);
  };
}

export function navigate(path: string, code?: string): void {
  if (afterStep) {
    afterStep = () => navigate(path, code);
    return;
  }
  history[under ? 'replaceState' : 'pushState']({ code }, '', BASE + path);
  under = null;
  closers.length = 0;
  moved();
  scrollTo(0, 0);
}

export function pathOf(link: Address): string {
  if (link.is === 'replay') return `/replay/${link.id}`;
  if (link.is === 'challenge') return `/c/${link.id}`;
  const screen = link.big ? '/screen' : '';
  return link.is === 'watch'
    ? `/w/${link.id}${screen}`
    : `/r/${link.code}${screen}${link.key ? `#seat=${link.key}` : ''}`;
}

export const roomPath = (code: string, hidden: boolean, big: boolean): string =>
  pathOf({ is: 'room', code: hidden ? HIDDEN : code, key: null, big });

/** Keeps the address bar true to a room or a challenge, without leaving it. */
export function showPath(path: string, code?: string): void {
  const url = BASE + path;
  under &&= { state: { code }, url };
  history.replaceState({ code }, '', url);
}
