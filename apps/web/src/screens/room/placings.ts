import type { Match } from '@flipnight/protocol/room';
import type { Result } from '@flipnight/rules/game';
import { placesOf } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Prize } from '../../games/game.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { useAbout, useGameView } from '../games.ts';
import type { Placing } from './Podium.tsx';

export interface Ending {
  readonly heading: string;
  /** From first to last. */
  readonly placings: readonly Placing[];
  readonly prizes: readonly Prize[];
}

export function useEnding({ game, players, state }: Match, result: Result): Ending {
  const view = useGameView(game);
  const w = view.useWords();
  const { score } = useAbout(game);
  const places = placesOf(result);
  const placings = players.map((player, seat) => ({
    id: player.id,
    place: item(places, seat),
    player,
    name: nameOf(player, w),
    figure: `${score(item(result.scores, seat))}${result.out?.includes(seat) ? `, ${w.show.out}` : ''}`,
  }));
  return {
    heading: w.room.wins(item(placings, result.winner).name),
    placings: placings.sort((a, b) => a.place - b.place),
    prizes: players.length > 1 ? (view.prizes?.(state, w) ?? []) : [],
  };
}
