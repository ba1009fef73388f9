import type { RoomClient } from '@flipnight/client/room-client';
import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { memo, useLayoutEffect } from 'react';
import type { GameView } from '../../games/game.ts';
import { useClient, useLive, useRoom } from '../../session/client.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { logLineOf } from './log-line.ts';
import { addLogLines, useLogLines } from './log-lines.ts';

/** The last item of each client's feed that is in the log. */
const written = new WeakMap<RoomClient, number>();

/** Writes each event's line as it is told. */
function Scribe({ view, seats }: { readonly view: GameView; readonly seats: readonly Seat[] }): null {
  const client = useClient();
  const w = view.useWords();
  const told = useLive(({ feed }) => feed);
  const of = useRoom(({ id, match, struck, struckNames }) =>
    [client.link, id, match?.number, struck.at(-1), struckNames.at(-1)?.seq, w.tag].join(),
  );
  useLayoutEffect(() => {
    const match = client.store.getState().room?.match;
    if (!match) return;
    // A replay can go back.
    const isAfresh = client.link === 'replay' && !told.some(({ key }) => key === written.get(client));
    const last = useLogLines.getState().of === of && !isAfresh ? (written.get(client) ?? 0) : 0;
    written.set(client, told.at(-1)?.key ?? last);
    addLogLines(
      of,
      told.filter(({ key }) => key > last).flatMap((fed) => logLineOf(fed, match, view, seats, w) || []),
      isAfresh,
    );
  }, [client, told, of, view, seats, w]);
  return null;
}

/** For the menu, with the latest line first. */
export function LogLines(): ReactNode {
  const w = usePartyWords();
  const lines = useLogLines((kept) => kept.lines);
  if (lines.length === 0) return <p className="soft">{w.show.emptyLog}</p>;
  return lines.toReversed().map(({ key, text }) => (
    <p key={key} style={{ overflowWrap: 'anywhere' }}>
      {text}
    </p>
  ));
}

const Line = memo(({ text }: { readonly text: string }): ReactNode => <p>{text}</p>);

/** Tells a screen reader each event, in order. Others find the same lines in the menu. */
export const GameLog = memo(function GameLog(props: {
  readonly view: GameView;
  readonly seats: readonly Seat[];
}): ReactNode {
  const lines = useLogLines((kept) => kept.lines);
  return (
    <div className="unseen" role="log" aria-label={usePartyWords().menu.log}>
      <Scribe {...props} />
      {lines.map(({ key, text }) => (
        <Line key={key} text={text} />
      ))}
    </div>
  );
});
