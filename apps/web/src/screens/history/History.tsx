import { forLeague, leagueOf, nightsIn, seasonOf } from '@flipnight/protocol/history/league';
import { resultRows } from '@flipnight/protocol/history/rows';
import type { Keeping } from '@flipnight/protocol/history/state';
import type { ResultsPage } from '@flipnight/protocol/messages';
import type { Counted } from '@flipnight/protocol/night/results';
import { counted, tableOf } from '@flipnight/protocol/night/results';
import type { GameResult } from '@flipnight/protocol/night/state';
import { range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { useClient, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { plainNameOf } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { download } from '../../ui/download.ts';
import { Choice } from '../../ui/Field.tsx';
import { notify } from '../../ui/notify.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { resultsCsv } from './csv.ts';
import { HeadToHead, LeagueTable, NightList, Records } from './League.tsx';
import { MergeForm } from './Merge.tsx';

function Seasons({
  stored,
  keeping,
}: {
  readonly stored: readonly GameResult[];
  readonly keeping: Keeping;
}): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isOwner = useLive(({ you }) => you === keeping.owner);
  const latest = keeping.seasons.length + 1;
  const [season = latest, setSeason] = useState<number>();
  const room = useRoom((whole) => whole);
  const results = counted(stored, room);
  const inSeason = (result: Counted): boolean => season === 0 || seasonOf(keeping, result) === season;
  const shown = forLeague(results).filter(inSeason);
  const table = leagueOf(results, room, inSeason);
  const rows = resultRows(results, keeping, (line) => plainNameOf(line, w));
  const saveCsv = (): void => download(new File([resultsCsv(rows)], 'flipnight.csv', { type: 'text/csv' }));
  const saveSheet = (): Promise<void> =>
    import('./spreadsheet.ts')
      .then(({ spreadsheet }) => spreadsheet(rows, w))
      .then(
        (book) => download(new File([book], 'flipnight.xlsx')),
        () => notify('notDownloaded'),
      );
  return (
    <>
      {latest > 1 && (
        <Choice
          label={w.keeping.season}
          value={season}
          options={range(latest + 1).reverse()}
          name={(number) => (number ? String(number) : w.keeping.allSeasons)}
          onChange={setSeason}
        />
      )}
      {!results.some(inSeason) && <p className="soft">{w.room.noGames}</p>}
      {table.length > 0 && (
        <>
          <LeagueTable rows={table} label={w.keeping.league} />
          <HeadToHead results={shown} players={table.map(({ player }) => player)} />
          <Records results={shown} />
        </>
      )}
      {results.some(inSeason) && <NightList nights={nightsIn(results).filter((games) => games.some(inSeason))} />}
      {results.length > 0 && (
        <>
          <button type="button" onClick={saveSheet}>
            {w.keeping.spreadsheet}
          </button>
          <button type="button" onClick={saveCsv}>
            {w.keeping.download}
          </button>
        </>
      )}
      {isOwner && <MergeForm players={tableOf(results).map(({ player }) => player)} results={stored} />}
      {isOwner && season === latest && table.length > 0 && (
        <Confirm
          label={w.keeping.newSeason}
          warning={w.keeping.newSeasonWarning}
          onConfirm={() => send({ type: 'newSeason' })}
        />
      )}
    </>
  );
}

/** A kept room's past. It is fetched only when somebody opens it. */
export default function History(): ReactNode {
  const w = usePartyWords();
  const client = useClient();
  const keeping = useRoom((room) => room.keeping);
  const latest = useLive(
    ({ room, online }) => `${online} ${room?.past.at(-1)?.number} ${room?.struckNames.at(-1)?.seq}`,
  );
  const [history, setHistory] = useState<ResultsPage | null>();
  useEffect(() => void (latest && client.results().then(setHistory)), [client, latest]);
  if (!history || !keeping) return <p className="soft">{history === null ? w.refusals.offline : w.loading}</p>;
  return (
    <>
      {history.unreadable > 0 && (
        <p role="note" className="panel">
          {w.keeping.unreadable(history.unreadable)}
        </p>
      )}
      <Seasons stored={history.results} keeping={keeping} />
    </>
  );
}
