import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useOrigin } from '../access/links.ts';
import { useGameView } from '../games.ts';
import css from './AudienceTable.module.css';

export function Scoring(): ReactNode {
  const view = useGameView(useRoom((room) => room.match?.game ?? room.game));
  const w = view.useWords();
  return <p className="soft">{view.predictions?.scoring(w)}</p>;
}

export function AudienceTable({ rows }: { readonly rows: number }): ReactNode {
  const w = usePartyWords();
  const send = useSend();
  const isHost = useIsHost();
  const table = useLive(({ tally }) => tally?.table) ?? [];
  return (
    <ol aria-label={w.audience.table}>
      {table.slice(0, rows).map(({ id, name, points }) => (
        <li key={id} className="row display">
          <bdi className="grow clip">{name || w.lobby.watcher(id.slice(0, 4))}</bdi>
          <span style={{ flex: 'none' }}>{points}</span>
          {isHost && name && (
            <IconButton
              icon="strike"
              label={w.room.strike(name)}
              onClick={() => send({ type: 'strikeName', person: id })}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

/** The audience's way in. It leads to watching alone, and has nothing of the room's code in it. */
export function useAudienceLink(): { readonly code: string; readonly url: string } {
  const code = useRoom(({ audienceCode }) => audienceCode ?? '');
  return { code, url: `${useOrigin()}/w/${code}` };
}

/** Down the side of the big screen, during a game. */
export function AudienceCorner(): ReactNode {
  const w = usePartyWords();
  const { code, url } = useAudienceLink();
  const hasScores = useLive(({ tally }) => Boolean(tally?.table.length));
  return (
    <aside className={css.corner} aria-label={w.audience.title}>
      <h2>{w.audience.playAlong}</h2>
      <Qr text={url} label={w.audience.qr} />
      <p className={`display spelt ${css.code}`}>{code}</p>
      {hasScores ? <AudienceTable rows={10} /> : <Scoring />}
    </aside>
  );
}
