import { GAME_LIST, titleOf } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { noteSeen } from '../../device/memory.ts';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useSeats } from '../../session/seats.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';
import { useTitle } from '../parts/attention.ts';
import { useIsBig } from '../parts/big.ts';
import frameCss from '../parts/frame.module.css';
import { Commentary } from './Commentary.tsx';
import { Finale } from './Finale.tsx';
import css from './Game.module.css';
import { GameLog } from './GameLog.tsx';
import { AddPlayers, Latecomer } from './Latecomers.tsx';
import { ReadyCheck } from './ReadyCheck.tsx';
import { Results } from './Results.tsx';
import { GameSounds } from './Sounds.tsx';

function Paused({ match }: { readonly match: number }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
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

interface GameProps {
  /** In the place of the podium. */
  readonly ending?: ReactNode;
}

function Playing({ match, ending }: GameProps & { readonly match: Match }): ReactNode {
  const big = useIsBig();
  const w = usePartyWords();
  const view = useGameView(match.game);
  const seats = useSeats();
  const seat = seats[0] ?? null;
  const isMyMove = !match.paused && !match.ready && seats.some((of) => view.isMyMove?.(match.state, of));

  const isSeated = seat !== null;
  useEffect(() => void (isSeated && noteSeen(match.game)), [isSeated, match.game]);
  useTitle(isMyMove ? w.room.yourTurnTitle : titleOf(match.game, w.tag));

  return (
    <main
      className={match.result ? undefined : frameCss.playing}
      data-beside={useRoom(({ options }) => options.audience)}
    >
      {match.result ? (
        ending ? (
          ending
        ) : big ? (
          <Finale match={match} result={match.result} />
        ) : (
          <Results match={match} result={match.result} seat={seat} />
        )
      ) : (
        <>
          {seat === null && <Latecomer />}
          {GAME_LIST[match.game].isCorrectable && !big && <AddPlayers />}
          {view.isLastRound?.(match.state) && !match.planned && (
            <p className={`tag display ${css.lastRound}`}>{w.night.lastRound}</p>
          )}
          <div className="stack grow" style={{ minHeight: 0 }} inert={match.paused}>
            {big && view.Show ? <view.Show match={match} /> : <view.Play match={match} seat={seat} seats={seats} />}
          </div>
          {big && <Commentary view={view} match={match} />}
          {match.ready && !match.paused && <ReadyCheck match={match.number} />}
          {match.paused && <Paused match={match.number} />}
        </>
      )}
      <GameLog view={view} seats={seats} />
      <GameSounds match={match} view={view} seats={seats} />
    </main>
  );
}

/** The game that the room is playing or has just finished, live or in a replay. */
export function Game({ ending }: GameProps): ReactNode {
  const match = useRoom((room) => room.match);
  return match && <Playing key={match.number} match={match} ending={ending} />;
}
