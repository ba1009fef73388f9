import type { FeedItem } from '@flipnight/client/state';
import type { GameId } from '@flipnight/protocol/game-list';
import { titleOf } from '@flipnight/protocol/game-list';
import { seatOf } from '@flipnight/protocol/questions';
import type { Player } from '@flipnight/protocol/room';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { memo, type ReactNode, useMemo } from 'react';
import type { GameView } from '../../games/game.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { useWords, type Words } from '../../words/words.ts';
import { useGameView } from '../games.ts';

/** Turns events into lines. Each is written once, however often the log is drawn. */
function makeScribe(
  game: GameId,
  view: GameView,
  players: readonly Player[],
  seat: Seat | null,
  w: Words,
): (fed: FeedItem) => ReactNode {
  const name = (of: Seat): string => nameOf(item(players, of), w);
  const written = new WeakMap<FeedItem, ReactNode>();

  function tell({ event, state }: FeedItem): string | null {
    switch (event.type) {
      case 'played':
        return view.describe(event.event, { state, seat, name, w });
      case 'started':
        return w.room.started(titleOf(game));
      case 'paused':
        return event.paused ? w.room.paused : w.room.resumed;
      case 'seatTaken':
        return w.room.tookSeat(name(event.seat));
      case 'finished':
        return w.room.wins(name(event.result.winner));
      default:
        return null;
    }
  }

  return (fed) => {
    if (!written.has(fed)) {
      const text = tell(fed);
      written.set(fed, text && <p key={fed.key}>{text}</p>);
    }
    return written.get(fed);
  };
}

export function LogLines({ game }: { readonly game: GameId }): ReactNode {
  const view = useGameView(game);
  const w = view.useWords();
  const players = useRoom((room) => room.match?.players);
  const seat = useLive(({ room, you }) => room && seatOf(room, you));
  const feed = useLive((live) => live.feed);
  const scribe = useMemo(() => players && makeScribe(game, view, players, seat, w), [game, view, players, seat, w]);
  return <div>{scribe && feed.map(scribe).filter(Boolean)}</div>;
}

/** Tells a screen reader each event, in order. Others find the same lines in the menu. */
export const GameLog = memo(function GameLog({ game }: { readonly game: GameId }): ReactNode {
  return (
    <div className="unseen" role="log" aria-label={useWords().menu.log}>
      <LogLines game={game} />
    </div>
  );
});
