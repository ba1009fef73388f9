import type { Match, Player } from '@flipnight/protocol/room';
import type { Result } from '@flipnight/rules/game';
import { placesOf } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Prize } from '../../games/game.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { teamProfile } from '../../ui/TeamTag.tsx';
import type { PartyWords } from '../../words/party/words.ts';
import { useAbout, useGameView } from '../games.ts';
import type { Placing } from './Podium.tsx';

export interface Ending {
  readonly heading: string;
  /** From first to last. */
  readonly placings: readonly Placing[];
  /** The same, unless there are teams. */
  readonly podium: readonly Placing[];
  readonly prizes: readonly Prize[];
}

export function winnerName(players: readonly Player[], { winner, teams }: Result, w: PartyWords): string {
  return teams ? teamProfile(item(teams.of, winner), w).name : nameOf(item(players, winner), w);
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
    team: result.teams?.of[seat],
    figure: `${score(item(result.scores, seat))}${result.out?.includes(seat) ? `, ${w.show.out}` : ''}`,
  }));
  const { teams } = result;
  const sides = teams?.scores.map((points, team) => {
    const player = teamProfile(team, w);
    return {
      id: player.name,
      place: item(places, teams.of.indexOf(team)),
      player,
      name: player.name,
      figure: score(points),
    };
  });
  const byPlace = (a: Placing, b: Placing): number => a.place - b.place;
  return {
    heading: w.room.wins(winnerName(players, result, w)),
    placings: placings.toSorted(byPlace),
    podium: (sides ?? placings).toSorted(byPlace),
    prizes: players.length > 1 ? (view.prizes?.(state, w) ?? []) : [],
  };
}
