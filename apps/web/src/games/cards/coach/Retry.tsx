import type { Match } from '@flipnight/protocol/match/state';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useState } from 'react';
import { ClientContext, useRoom } from '../../../session/client.ts';
import { useAwaited } from '../../../ui/awaited.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Table } from '../Table.tsx';
import { ChanceBar } from './LiveChances.tsx';
import { positionOf } from './position.ts';
import { useCoachWords } from './words/words.ts';

function LiveTable({ seat }: { readonly seat: Seat }): ReactNode {
  const match = useRoom((room) => room.match as Match<State> | null);
  return (
    match && (
      <>
        <ChanceBar state={match.state} players={match.players} />
        <Table match={match} seat={seat} seats={[seat]} />
      </>
    )
  );
}

interface RetryProps {
  readonly match: Match<State>;
  readonly state: State;
  readonly seat: Seat;
  readonly onDone: () => void;
}

/** The rest of a game from one of its moments, against bots. It is stored nowhere, and counts for nothing. */
export function Retry({ match, state, seat, onDone }: RetryProps): ReactNode {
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
    <>
      <div className="row middle wrap" style={{ flex: 'none' }}>
        <button type="button" className="link" onClick={() => setTries(tries + 1)}>
          <Icon name="again" />
          {say.startOver}
        </button>
        <button type="button" className="link" onClick={onDone}>
          {say.toReview}
        </button>
      </div>
      <div className="stack grow" style={{ minHeight: 0, gap: 0 }}>
        {client && (
          <ClientContext key={tries} value={client}>
            <LiveTable seat={seat} />
          </ClientContext>
        )}
      </div>
    </>
  );
}
