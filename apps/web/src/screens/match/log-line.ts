import type { FeedItem } from '@flipnight/client/state';
import { titleOf } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { GameView } from '../../games/game.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import type { PartyWords } from '../../words/party/words.ts';
import { winnerName } from '../podium/placings.ts';

export function logLineOf(
  { event, state }: FeedItem,
  { game, players }: Match,
  view: GameView,
  seats: readonly Seat[],
  w: PartyWords,
): string | null {
  const name = (of: Seat): string => nameOf(item(players, of), w);
  switch (event.type) {
    case 'played':
      return (
        (seats.length ? seats : [null])
          .map((seat) => view.describe(event.event, { state, seat, name, w }))
          .find(Boolean) ?? null
      );
    case 'started':
      return w.room.started(titleOf(game, w.tag));
    case 'paused':
      return event.paused ? w.room.paused : w.room.resumed;
    case 'seatTaken':
      return w.room.tookSeat(name(event.seat));
    case 'finished':
      return players.length > 1 ? w.room.wins(winnerName(players, event.result, w)) : null;
    default:
      return null;
  }
}
