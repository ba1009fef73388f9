import { titleOf } from '@flipnight/protocol/game-list';
import { LIMITS } from '@flipnight/protocol/limits';
import { isPlaying } from '@flipnight/protocol/match/state';
import { championsOf } from '@flipnight/protocol/night/results';
import { type NightRow, nightTable, tonightsGames } from '@flipnight/protocol/night/scoreboard';
import { memberOf } from '@flipnight/protocol/people/state';
import { nextPlanned } from '@flipnight/protocol/plan/state';
import type { ReactNode } from 'react';
import { BASE } from '../../device/address.ts';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Who } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { usePage } from '../../ui/paging.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useIsAlone } from '../parts/alone.ts';
import { sharePicture, today } from '../podium/picture.ts';
import { nightPlacings, wonBy } from '../podium/placings.ts';
import { ReopenButton } from '../podium/StartButtons.tsx';
import css from './Scoreboard.module.css';

/** The night's results. Given a number of rows, it shows that many at a time. */
export function ScoreTable({ rows = LIMITS.people }: { readonly rows?: number }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isHost = useIsHost();
  const room = useRoom((whole) => whole);
  const table = nightTable(room);
  const people = usePage(table, rows);
  const hasMore = nextPlanned(room) !== undefined;
  const lead = table[0]?.points ?? 0;
  const needs = (person: NightRow): number | string =>
    championsOf(table).length === 1 && person === table[0] ? '–' : lead - person.points + 1;
  return (
    <Scroller label={w.night.pointsColumn}>
      <table className="figures" aria-label={w.menu.scoreboard}>
        <thead>
          <tr>
            <th scope="col">{w.player}</th>
            <th scope="col">{w.night.pointsColumn}</th>
            <th scope="col">{w.room.winsColumn}</th>
            <th scope="col" title={hasMore ? w.plan.needsHelp : undefined}>
              {hasMore ? w.plan.needs : w.room.gamesColumn}
            </th>
          </tr>
        </thead>
        <tbody>
          {people.map((person) => (
            <tr key={person.id}>
              <th scope="row">
                <span className="row">
                  <Who of={person} />
                  {isHost && !memberOf(room, person.id) && !person.bot && person.name && (
                    <IconButton
                      icon="strike"
                      label={w.room.strike(person.name)}
                      onClick={() => send({ type: 'strikeName', person: person.id })}
                    />
                  )}
                </span>
              </th>
              <td className="display">{person.points}</td>
              <td>{person.wins}</td>
              <td>{hasMore ? needs(person) : person.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function GamesTonight(): ReactNode {
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  return (
    <ul className={css.replays}>
      {tonightsGames(room).map((result) => {
        const { number, game, replay, countsFor } = result;
        return (
          <li key={number}>
            <a className="clip" href={`${BASE}/replay/${replay}`} target="_blank" rel="noreferrer">
              {w.room.replayOf(titleOf(game, w.tag), wonBy(result, w))}
            </a>
            {countsFor === 'nothing' && <p className="soft">{w.night.countsFor.nothing}</p>}
          </li>
        );
      })}
    </ul>
  );
}

/** The table, its picture, and a link to each of the latest games. */
export function Scoreboard(): ReactNode {
  const send = useSend();
  const isHost = useIsHost();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const isAlone = useIsAlone();
  const rows = nightPlacings(room, w);
  if (rows.length === 0 && tonightsGames(room).length === 0) return <p className="soft">{w.room.noGames}</p>;
  return (
    <>
      {rows.length > 0 && (
        <>
          <ScoreTable />
          <button type="button" onClick={() => sharePicture(w.menu.scoreboard, today(w.tag), rows)}>
            <Icon name="picture" />
            {w.show.scoreboardPicture}
          </button>
          {isHost && !isAlone && !isPlaying(room) && !room.champions && (
            <Confirm
              icon="cup"
              label={w.night.end}
              warning={w.night.endWarning}
              onConfirm={() => send({ type: 'endNight' })}
            />
          )}
        </>
      )}
      {!room.match && <ReopenButton />}
      <GamesTonight />
    </>
  );
}
