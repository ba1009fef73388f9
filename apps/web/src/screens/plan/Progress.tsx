import { titleOf } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import { isPlayedOut } from '@flipnight/protocol/plan/state';
import type { ReactNode } from 'react';
import { Suspense, useState } from 'react';
import { useMemory } from '../../device/memory.ts';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';
import { TryNextGame } from '../parts/Learning.tsx';
import { StartButtons } from '../podium/StartButtons.tsx';

/** On every screen: the game that is on it, or else the next. */
export function PlanProgress(): ReactNode {
  const w = usePartyWords();
  const { plan, match, terms, champions } = useRoom((room) => room);
  if (!plan || champions || (match ? !match.planned : isPlayedOut({ plan }))) return null;
  const number = Math.min(plan.games.length, plan.played + Number(!match?.result));
  return (
    <p className="soft display clip" style={{ fontSize: 'min(var(--small), var(--unit))' }}>
      <span>{w.plan.gameOf(number, plan.games.length)}</span>
      {(match ?? terms)?.planned?.isFinal && (
        <span role="img" aria-label={w.plan.final}>
          {' '}
          · ×2
        </span>
      )}
      {match && !match.result && (
        <Suspense>
          <LastRound match={match} />
        </Suspense>
      )}
    </p>
  );
}

function LastRound({ match }: { readonly match: Match }): ReactNode {
  const w = usePartyWords();
  return (
    useGameView(match.game).isLastRound?.(match.state) && (
      <b style={{ color: 'var(--accent)' }}>{` · ${w.night.lastRound}`}</b>
    )
  );
}

/** What comes next, in words. Null once the final has been played. */
export function useUpNext(): string | null {
  const w = usePartyWords();
  return useRoom(
    ({ terms }) =>
      terms && w.plan.next(titleOf(terms.game, w.tag)) + (terms.planned.isFinal ? ` · ${w.plan.final}` : ''),
  );
}

/** Under a planned game's result: one tap for the host, and the next game's lesson for whoever is new to it. */
export function NextInPlan(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const game = useRoom((room) => room.game);
  const upNext = useUpNext();
  const isHost = useIsHost();
  const [seen] = useState(useMemory.getState().seen);
  if (!upNext)
    return isHost ? (
      <button type="button" className="primary" onClick={() => send({ type: 'endNight' })}>
        <Icon name="cup" />
        {w.plan.crown}
      </button>
    ) : (
      <p className="soft">{w.room.hostDecides}</p>
    );
  return (
    <>
      {isHost ? <StartButtons>{upNext}</StartButtons> : <p className="display panel">{upNext}</p>}
      {!seen.includes(game) && (
        <div className="row wrap middle">
          <p>{w.plan.newToYou(titleOf(game, w.tag))}</p>
          <TryNextGame className="cream" />
        </div>
      )}
    </>
  );
}
