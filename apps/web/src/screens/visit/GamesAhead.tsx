import { isPlaying } from '@flipnight/protocol/match/state';
import { use, useEffect } from 'react';
import { useRoom } from '../../session/client.ts';
import { useGames } from '../games.ts';

/** Between games, loads the next, and then the rest of the night's plan, so that Start finds them ready. */
export function GamesAhead(): null {
  const games = useGames();
  const next = useRoom((room) => (isPlaying(room) ? null : room.game));
  const plan = useRoom((room) => room.plan);
  const planned = plan?.games.slice(plan.played).map(({ game }) => game) ?? [];
  // A game's ending needs these too, on a page that never showed a lobby.
  use(games.abouts());
  for (const game of next ? [next, ...planned] : []) use(games.view(game));
  // A browser would fetch each face only once a letter needs it, and then lay the table out again.
  useEffect(() => document.fonts.forEach((face) => void face.load().catch(() => {})), []);
  return null;
}
