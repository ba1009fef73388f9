import { titleOf } from '@flipnight/protocol/game-list';
import type { LeagueRow } from '@flipnight/protocol/history/league';
import { headToHead, isOver, recordsOf } from '@flipnight/protocol/history/league';
import type { Counted, TableRow } from '@flipnight/protocol/night/results';
import { championsOf, tableOf } from '@flipnight/protocol/night/results';
import type { PersonId, Player } from '@flipnight/protocol/people/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { BASE } from '../../device/address.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Field.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { wonBy } from '../podium/placings.ts';
import css from './League.module.css';

const COLUMNS = ['points', 'wins', 'games', 'nightsWon', 'streak', 'bestStreak'] as const;

export function LeagueTable({
  rows,
  label,
  columns = COLUMNS.length,
}: {
  readonly rows: readonly (TableRow & Partial<LeagueRow>)[];
  readonly label: string;
  readonly columns?: number;
}): ReactNode {
  const w = usePartyWords();
  const shown = COLUMNS.slice(0, columns);
  const heads = {
    ...w.keeping.columns,
    points: w.night.pointsColumn,
    wins: w.room.winsColumn,
    games: w.room.gamesColumn,
  };
  return (
    <Scroller label={label}>
      <table className="figures pinned">
        <thead>
          <tr>
            <th scope="col">{w.player}</th>
            {shown.map((column) => (
              <th key={column} scope="col">
                {heads[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.player.id}>
              <th scope="row">
                <Who of={row.player} />
              </th>
              {shown.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function PlayerChoice({
  label,
  players,
  value,
  onChange,
}: {
  readonly label: string;
  readonly players: readonly Player[];
  readonly value: PersonId;
  readonly onChange: (id: PersonId) => void;
}): ReactNode {
  const w = usePartyWords();
  const names = new Map(players.map((player) => [player.id, nameOf(player, w)]));
  return (
    <Choice
      label={label}
      value={value}
      options={[...names.keys()]}
      name={(id) => names.get(id) ?? ''}
      onChange={onChange}
    />
  );
}

export function HeadToHead({
  results,
  players,
}: {
  readonly results: readonly Counted[];
  readonly players: readonly Player[];
}): ReactNode {
  const w = usePartyWords();
  const you = useLive((live) => live.you);
  const [chosen, choose] = useState(you);
  const one = (players.find(({ id }) => id === chosen) ?? item(players, 0)).id;
  return (
    <>
      <h3>{w.keeping.headToHead}</h3>
      <PlayerChoice label={w.player} players={players} value={one} onChange={choose} />
      <ul aria-label={w.keeping.headToHead}>
        {players
          .filter(({ id }) => id !== one)
          .map((other) => (
            <li key={other.id} className="row wrap">
              <span className="grow row" style={{ flexBasis: '5em' }}>
                <Who of={other} />
              </span>
              <span>{w.keeping.against(...headToHead(results, one, other.id))}</span>
            </li>
          ))}
      </ul>
    </>
  );
}

/** A link while the replay lasts, and plain words after. */
function ToReplay({ result, children }: { readonly result: Counted; readonly children: ReactNode }): ReactNode {
  const lasts = useLive(({ room, site }) => (room?.at ?? 0) - result.at < (site?.replayDays ?? 0) * 86_400_000);
  return (
    <li className={css.line}>
      {lasts ? (
        <a href={`${BASE}/replay/${result.replay}`} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        children
      )}
    </li>
  );
}

export function Records({ results }: { readonly results: readonly Counted[] }): ReactNode {
  const w = usePartyWords();
  return (
    <>
      <h3>{w.keeping.records}</h3>
      <ul>
        {recordsOf(results).map(({ kind, result, line, figure }) => (
          <ToReplay key={kind + result.game} result={result}>
            {w.keeping.record[kind](titleOf(result.game, w.tag), nameOf(line, w), figure)}
          </ToReplay>
        ))}
      </ul>
    </>
  );
}

function Night({ games }: { readonly games: readonly Counted[] }): ReactNode {
  const w = usePartyWords();
  const [isOpen, setOpen] = useState(false);
  const table = tableOf(games);
  const isDone = useRoom((room) => isOver(room, games));
  const date = new Date(item(games, 0).at).toLocaleString(w.tag, { dateStyle: 'medium', timeStyle: 'short' });
  const names = (players: readonly Player[]): string =>
    new Intl.ListFormat(w.tag).format(players.map((player) => nameOf(player, w)));
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={css.line}>
        {date} ·{' '}
        <bdi className="display">
          {isDone ? names(championsOf(table).map(({ player }) => player)) : w.keeping.underWay}
        </bdi>
      </summary>
      {isOpen && <LeagueTable rows={table} label={date} columns={3} />}
      {isOpen && (
        <ul>
          {games.map((game) => (
            <ToReplay key={game.number} result={game}>
              {w.keeping.wonBy(titleOf(game.game, w.tag), wonBy(game, w))}
              {game.countsFor !== 'league' && <span className="soft">{` (${w.night.countsFor[game.countsFor]})`}</span>}
            </ToReplay>
          ))}
        </ul>
      )}
    </details>
  );
}

export function NightList({ nights }: { readonly nights: readonly Counted[][] }): ReactNode {
  return (
    <div>
      <h3>{usePartyWords().keeping.nights}</h3>
      {nights.toReversed().map((games) => (
        <Night key={games[0]?.number} games={games} />
      ))}
    </div>
  );
}
