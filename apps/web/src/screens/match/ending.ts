import type { Match } from '@flipnight/protocol/match/state';
import { whoIs } from '@flipnight/protocol/people/identity';
import { contest, oneEach } from '@flipnight/rules/awards';
import type { Result } from '@flipnight/rules/game';
import { useRoom } from '../../session/client.ts';
import { useAbout, useGameView } from '../games.ts';
import type { Ending } from '../podium/placings.ts';
import { placingsOf } from '../podium/placings.ts';

export function useEnding({ game, players: seated, state, predictions }: Match, result: Result): Ending {
  const view = useGameView(game);
  const w = view.useWords();
  const { score } = useAbout(game);
  const room = useRoom((whole) => whole);
  const players = seated.map((player) => ({ ...whoIs(room, player), id: player.id }));
  const seers = contest(players.length, [['seer', (seat) => predictions?.right[seat] ?? null, 'most']]);
  return {
    ...placingsOf(players, result, score, w),
    prizes: oneEach([
      ...(players.length > 1 ? (view.prizes?.(state, w) ?? []) : []),
      ...seers.map(({ seat, figure }) => ({ seat, title: w.night.seer, why: w.night.seerWhy(figure) })),
    ]),
  };
}
