import { titleOf } from '@flipnight/protocol/game-list';
import { seatOf } from '@flipnight/protocol/questions';
import type { Match } from '@flipnight/protocol/room';
import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useWords } from '../../words/words.ts';
import { useGameView } from '../games.ts';
import { Commentary } from '../watch/Commentary.tsx';
import { Finale } from '../watch/Finale.tsx';
import { useTitle } from './attention.ts';
import { useIsBig } from './big.ts';
import frameCss from './frame.module.css';
import css from './Game.module.css';
import { GameLog } from './GameLog.tsx';
import { Latecomer, SeatRequests } from './Latecomers.tsx';
import { Results } from './Results.tsx';
import { GameSounds } from './Sounds.tsx';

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

function Playing({ match }: { readonly match: Match }): ReactNode {
  const big = useIsBig();
  const w = useWords();
  const view = useGameView(match.game);
  const seat = useLive(({ room, you }) => room && seatOf(room, you));
  const isMyMove = seat !== null && !match.paused && view.isMyMove(match.state, seat);

  useTitle(isMyMove ? w.room.yourTurnTitle : titleOf(match.game));

  return (
    <main className={match.result ? undefined : frameCss.playing}>
      {match.result ? (
        big ? (
          <Finale match={match} result={match.result} />
        ) : (
          <Results match={match} result={match.result} seat={seat} />
        )
      ) : (
        <>
          {seat === null && <Latecomer />}
          <SeatRequests />
          <div className="stack grow" style={{ minHeight: 0 }} inert={match.paused}>
            {big && view.Show ? <view.Show match={match} /> : <view.Play match={match} seat={seat} />}
          </div>
          {big && <Commentary view={view} players={match.players} />}
          {match.paused && <Paused match={match.number} />}
        </>
      )}
      <GameLog view={view} seat={seat} />
      <GameSounds view={view} seat={seat} />
    </main>
  );
}

/** The game that the room is playing or has just finished, live or in a replay. */
export function Game(): ReactNode {
  const match = useRoom((room) => room.match);
  return match && <Playing match={match} />;
}
