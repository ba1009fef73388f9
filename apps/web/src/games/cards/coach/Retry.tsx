import type { Match } from '@flipnight/protocol/match/state';
import type { TurningPoint } from '@flipnight/rules/cards/adviser/review';
import type { State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useState } from 'react';
import { ClientContext, useRoom } from '../../../session/client.ts';
import { nameOf } from '../../../ui/Avatar.tsx';
import { useAwaited } from '../../../ui/awaited.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useWords } from '../deck.ts';
import { briefNames } from '../names.ts';
import { ScoreSheet } from '../ScoreSheet.tsx';
import { Table } from '../Table.tsx';
import css from './Analysis.module.css';
import { ChanceBar } from './LiveChances.tsx';
import { choiceName } from './Options.tsx';
import { positionOf } from './position.ts';
import { sidesOf } from './sides.ts';
import { useCoachWords } from './words/words.ts';

function LiveTable({ point, children }: { readonly point: TurningPoint; readonly children: ReactNode }): ReactNode {
  const w = useWords();
  const say = useCoachWords().coach;
  const { seat, advice } = point;
  const match = useRoom((room) => room.match as Match<State> | null);
  if (!match) return null;
  const { state, players, result } = match;
  if (!result)
    return (
      <>
        <div className={`row middle wrap ${css.ways}`}>{children}</div>
        <p className={`soft ${css.hint}`} role="status">
          {state.news.count > point.state.news.count &&
            say.bestWas(choiceName(item(advice, 0).choice, briefNames(players, w), w))}
        </p>
        <ChanceBar state={state} players={players} />
        <Table match={match} seat={seat} seats={[seat]} />
      </>
    );
  const { player } = item(sidesOf(state, players, w), state.teams?.[result.winner] ?? result.winner);
  return (
    <div className="page" style={{ width: '100%', overflow: 'auto' }}>
      <h2 aria-live="polite">
        {players.length > 1
          ? w.room.wins(nameOf(player, w))
          : w.table.stakes.run.done(w.figure(item(state.totals, 0)), state.rounds.length)}
      </h2>
      <div className="pairs">{children}</div>
      <ScoreSheet state={state} players={players} />
    </div>
  );
}

interface RetryProps {
  readonly match: Match<State>;
  readonly point: TurningPoint;
  readonly onDone: () => void;
}

/** The rest of a game from one of its moments, against bots. It is stored nowhere, and counts for nothing. */
export function Retry({ match, point, onDone }: RetryProps): ReactNode {
  const { state, seat } = point;
  const say = useCoachWords().coach;
  const [tries, setTries] = useState(0);
  const client = useAwaited(String(tries), async () => {
    const { passingClient } = await import('../../../session/local.ts');
    const { name, colour, picture } = item(match.players, seat);
    return passingClient({
      game: match.game,
      profile: { name, colour, picture },
      position: positionOf(match, state, seat),
    });
  });
  useEffect(() => {
    void client?.visit();
    return client?.close;
  }, [client]);
  return (
    <div className="stack grow" style={{ minHeight: 0, gap: 0 }}>
      {client && (
        <ClientContext key={tries} value={client}>
          <LiveTable point={point}>
            <button type="button" onClick={() => setTries(tries + 1)}>
              <Icon name="again" />
              {say.startOver}
            </button>
            <button type="button" onClick={onDone}>
              {say.toReview}
            </button>
          </LiveTable>
        </ClientContext>
      )}
    </div>
  );
}
