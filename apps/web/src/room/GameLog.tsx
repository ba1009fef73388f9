import { seatOf } from '@flipnight/protocol/questions';
import type { GameId } from '@flipnight/protocol/tables';
import { item } from '@flipnight/rules/lists';
import { memo, type ReactNode } from 'react';
import { type Happening, useLive, useRoom } from '../connection/store.ts';
import { useGameView } from '../games.ts';
import { nameOf } from '../ui/Avatar.tsx';
import { useWords } from '../words/words.ts';

const Line = memo(function Line({
  game,
  happening,
}: {
  readonly game: GameId;
  readonly happening: Happening;
}): ReactNode {
  const w = useWords();
  const view = useGameView(game);
  const players = useRoom((room) => room.match?.players);
  const seat = useLive(({ room, you }) => room && seatOf(room, you));
  const { event, state } = happening;
  if (!players) return null;

  function tell(): string | null {
    const name = (of: number): string => nameOf(item(players ?? [], of), w);
    switch (event.type) {
      case 'played':
        return view.describe(event.event, { state, seat, name, w });
      case 'started':
        return w.room.started(w.games[game].title);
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
  const text = tell();
  return text && <p>{text}</p>;
});

export function LogLines({ game }: { readonly game: GameId }): ReactNode {
  const feed = useLive((live) => live.feed);
  return (
    <div>
      {feed.map((happening) => (
        <Line key={happening.key} game={game} happening={happening} />
      ))}
    </div>
  );
}

/** Tells a screen reader each event, in order. Others find the same lines in the menu. */
export function GameLog({ game }: { readonly game: GameId }): ReactNode {
  return (
    <div className="unseen" role="log" aria-label={useWords().menu.log}>
      <LogLines game={game} />
    </div>
  );
}
