import type { GameId } from '@flipnight/protocol/game-list';
import { isPlaying, seatOf } from '@flipnight/protocol/questions';
import type { ReactNode } from 'react';
import { useLive } from '../../session/client.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';
import css from './YourTurn.module.css';

function Bar({ game, close }: { readonly game: GameId; readonly close: () => void }): ReactNode {
  const w = usePartyWords();
  const view = useGameView(game);
  const isMyMove = useLive(({ room, you }) => {
    const seat = room && seatOf(room, you);
    return seat !== null && room?.match?.clock.is === 'running' && view.isMyMove(room.match.state, seat);
  });
  return (
    <div className={css.yourTurn} role="status">
      {isMyMove && (
        <button type="button" className="primary" onClick={close}>
          {w.show.yourTurn}
        </button>
      )}
    </div>
  );
}

/** Shows in every sheet during a game. Its place is kept for it, so that nothing moves when it comes. */
export function YourTurn({ close }: { readonly close: () => void }): ReactNode {
  const game = useLive(({ room, you }) =>
    room && isPlaying(room) && seatOf(room, you) !== null ? room.match?.game : undefined,
  );
  return game && <Bar game={game} close={close} />;
}
