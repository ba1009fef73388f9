import { type Link, parseLink } from '@flipnight/protocol/code';
import { GAME_IDS, type GameId } from '@flipnight/protocol/tables';
import { create } from 'zustand';
import { latestHiddenCode } from './connection/seats.ts';

export type Route = { readonly is: 'home' | 'lost' } | Link | { readonly is: 'rules'; readonly game: GameId };

/** Stands in the address bar for a code that the host is hiding. The history entry, or else the browser, has it. */
const HIDDEN = '-';

function currentRoute(): Route {
  const { pathname, search, hash } = location;
  const [, first = '', second = '', third = ''] = pathname.toLowerCase().split('/');
  const big = third.startsWith('screen');
  const game = GAME_IDS.find((id) => second.startsWith(id));
  if (!first) return { is: 'home' };
  if (first === 'rules') return game ? { is: 'rules', game } : { is: 'lost' };
  if (first === 'r' && second === HIDDEN)
    return { is: 'room', code: String(history.state?.code ?? latestHiddenCode() ?? ''), key: null, big };
  const link = parseLink(pathname + search + hash);
  if (first === 'r') return link ?? { is: 'room', code: second, key: null, big };
  if (first === 'w') return link ?? { is: 'watch', id: second, big };
  return first === 'replay' ? (link ?? { is: 'replay', id: second }) : { is: 'lost' };
}

export function pathOf(link: Link): string {
  if (link.is === 'replay') return `/replay/${link.id}`;
  const screen = link.big ? '/screen' : '';
  return link.is === 'watch'
    ? `/w/${link.id}${screen}`
    : `/r/${link.code}${screen}${link.key ? `#seat=${link.key}` : ''}`;
}

export const roomPath = (code: string, hidden: boolean, big: boolean): string =>
  pathOf({ is: 'room', code: hidden ? HIDDEN : code, key: null, big });

export const useRoute = create<{ route: Route }>(() => ({ route: currentRoute() }));

addEventListener('popstate', () => useRoute.setState({ route: currentRoute() }));

export function navigate(path: string): void {
  history.pushState(null, '', path);
  useRoute.setState({ route: currentRoute() });
  scrollTo(0, 0);
}

/** Keeps the address bar true to the room, without leaving it. */
export function showCode(code: string, hidden: boolean, big: boolean): void {
  history.replaceState({ code }, '', roomPath(code, hidden, big));
}
