import { titleOf } from '@flipnight/protocol/game-list';
import { seatOf } from '@flipnight/protocol/questions';
import type { Match } from '@flipnight/protocol/room';
import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useWords } from '../../words/words.ts';
import { useGameView } from '../games.ts';
import { useSounds, useTitle } from './attention.ts';
import frameCss from './frame.module.css';
import css from './Game.module.css';
import { GameLog } from './GameLog.tsx';
import { Latecomer, SeatRequests } from './Latecomers.tsx';
import { Results } from './Results.tsx';

function Paused({ match }: { readonly match: number }): ReactNode {
  const send = useSend();
  const w = useWords();
  return (
    <div className={`stack ${css.paused}`}>
      <h2>{w.room.paused}</h2>
      {useIsHost() ? (
        <button
          type="button"
          className="primary"
          data-next
          onClick={() => send({ type: 'pause', match, paused: false })}
        >
          {w.room.resume}
        </button>
      ) : (
        <p>{w.room.pausedHelp}</p>
      )}
    </div>
  );
}

function Playing({ match, big }: { readonly match: Match; readonly big: boolean }): ReactNode {
  const w = useWords();
  const view = useGameView(match.game);
  const seat = useLive(({ room, you }) => room && seatOf(room, you));
  const isMyMove = seat !== null && !match.paused && view.isMyMove(match.state, seat);
  useSounds(view, seat);
  useTitle(isMyMove ? w.room.yourTurnTitle : titleOf(match.game));

  return (
    <main className={match.result ? undefined : frameCss.playing}>
      {match.result ? (
        <Results match={match} result={match.result} seat={seat} big={big} />
      ) : (
        <>
          {seat === null && <Latecomer />}
          <SeatRequests />
          <div className="stack grow" style={{ minHeight: 0 }} inert={match.paused}>
            <view.Play match={match} seat={seat} />
          </div>
          {match.paused && <Paused match={match.number} />}
        </>
      )}
      <GameLog game={match.game} />
    </main>
  );
}

/** The game that the room is playing or has just finished, live or in a replay. */
export function Game({ big }: { readonly big: boolean }): ReactNode {
  const match = useRoom((room) => room.match);
  return match && <Playing match={match} big={big} />;
}
