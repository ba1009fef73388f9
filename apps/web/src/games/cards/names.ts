import type { Player } from '@flipnight/protocol/people/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { isolated, plainNameOf } from '../../ui/Avatar.tsx';
import type { Words } from './deck.ts';

const MOST_LETTERS = 13;
/** A letter with its accents, or an emoji with all that is joined to it. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu;

/** Names for the table's own lines, which have a fixed height. A long one is cut, unless two would then be the same. */
export function briefNames(players: readonly Player[], w: Words): (seat: Seat) => string {
  function brief(player: Player): string {
    const letters = plainNameOf(player, w).match(LETTER) ?? [];
    return letters.length > MOST_LETTERS
      ? `${letters
          .slice(0, MOST_LETTERS - 3)
          .join('')
          .trim()}…`
      : letters.join('');
  }
  return (seat) => {
    const player = item(players, seat);
    const name = brief(player);
    const isShared = name.endsWith('…') && players.some((other) => other !== player && brief(other) === name);
    return isolated(isShared ? plainNameOf(player, w) : name);
  };
}
