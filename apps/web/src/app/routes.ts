import { type Address, parseAddress } from '@flipnight/protocol/access/addresses';
import type { GameId } from '@flipnight/protocol/game-list';
import { currentPath, HIDDEN } from '../device/address.ts';
import { latestHiddenCode } from '../device/seats.ts';
import { gamesIn } from '../screens/games.ts';
import { BOXES } from './registry.ts';

export type Route =
  | { readonly is: 'home' | 'lost' | 'admin' }
  | Address
  | { readonly is: 'here' | 'daily'; readonly id: string }
  | { readonly is: 'rules' | 'page'; readonly game: GameId };

export function currentRoute(): Route {
  const { search, hash } = location;
  const pathname = currentPath();
  const [, first = '', second = '', third = ''] = pathname.toLowerCase().split('/');
  const big = third.startsWith('screen');
  // Whatever a chat app has put on the end is no part of it.
  const game = gamesIn(BOXES).find((id) => id === /^[a-z\d-]*[a-z\d]/.exec(second)?.[0]);
  if (!first) return { is: 'home' };
  if (/^daily\b/.test(first)) return { is: 'daily', id: game ?? '' };
  const owner = gamesIn(BOXES).find((id) => BOXES[id].page && first.startsWith(BOXES[id].page));
  if (owner) return { is: 'page', game: owner };
  if (first === 'admin') return { is: 'admin' };
  if (first === 'here') return { is: 'here', id: second };
  if (first === 'rules') return game ? { is: 'rules', game } : { is: 'lost' };
  if (first === 'r' && second === HIDDEN)
    return { is: 'room', code: String(history.state?.code ?? latestHiddenCode() ?? ''), key: null, big };
  const link = parseAddress(pathname + search + hash);
  if (first === 'r') return link ?? { is: 'room', code: second, key: null, big };
  if (first === 'w') return link ?? { is: 'watch', id: second, big };
  if (first === 'c') return link ?? { is: 'challenge', id: second };
  return first === 'replay' ? (link ?? { is: 'replay', id: second }) : { is: 'lost' };
}
