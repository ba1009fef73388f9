import { GAME_IDS, type GameId } from '@flipnight/protocol/tables';
import { create } from 'zustand';

export type Route =
  | { readonly is: 'home' | 'lost' }
  | { readonly is: 'room' | 'watch'; readonly link: string; readonly big: boolean }
  | { readonly is: 'replay'; readonly id: string }
  | { readonly is: 'rules'; readonly game: GameId };

/** Stands in the address bar for a code that the host is hiding. The code itself rides in the history entry. */
const HIDDEN = '-';

function currentRoute(): Route {
  const [, first = '', second = '', third] = location.pathname.split('/');
  const game = GAME_IDS.find((id) => id === second);
  const big = third === 'screen';
  if (!first) return { is: 'home' };
  if (first.toLowerCase() === 'r')
    return { is: 'room', link: second === HIDDEN ? String(history.state?.code ?? '') : second, big };
  if (first === 'w') return { is: 'watch', link: second, big };
  if (first === 'replay') return { is: 'replay', id: second };
  return first === 'rules' && game ? { is: 'rules', game } : { is: 'lost' };
}

export const useRoute = create<{ route: Route }>(() => ({ route: currentRoute() }));

addEventListener('popstate', () => useRoute.setState({ route: currentRoute() }));

export function navigate(path: string): void {
  history.pushState(null, '', path);
  useRoute.setState({ route: currentRoute() });
  scrollTo(0, 0);
}

/** Keeps the address bar true to the room, without leaving it. */
export function showCode(code: string, hidden: boolean, big: boolean): void {
  history.replaceState({ code }, '', `/r/${hidden ? HIDDEN : code}${big ? '/screen' : ''}`);
}
