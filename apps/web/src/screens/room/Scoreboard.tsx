import { titleOf } from '@flipnight/protocol/game-list';
import { LIMITS } from '@flipnight/protocol/limits';
import { replayId } from '@flipnight/protocol/questions';
import type { Person, Room } from '@flipnight/protocol/room';
import type { ReactNode } from 'react';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { usePage } from '../../ui/paging.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { sharePicture, today } from './picture.ts';
import css from './Scoreboard.module.css';

const ranked = ({ people }: Room): Person[] =>
  people.filter(({ games }) => games > 0).sort((a, b) => b.wins - a.wins || a.games - b.games);

/** The night's results. Given a number of rows, it shows that many at a time. */
export function ScoreTable({ rows = LIMITS.people }: { readonly rows?: number }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isHost = useIsHost();
  const people = usePage(ranked(useRoom((room) => room)), rows);
  return (
    <table className="figures" aria-label={w.menu.scoreboard}>
      <thead>
        <tr>
          <th scope="col">{w.player}</th>
          <th scope="col">{w.room.winsColumn}</th>
          <th scope="col">{w.room.gamesColumn}</th>
        </tr>
      </thead>
      <tbody>
        {people.map((person) => (
          <tr key={person.id}>
            <th scope="row">
              <span className="row">
                <Who of={person} />
                {isHost && person.role === 'left' && !person.bot && person.name && (
                  <IconButton
                    icon="strike"
                    label={w.room.strike(person.name)}
                    onClick={() => send({ type: 'strikeName', person: person.id })}
                  />
                )}
              </span>
            </th>
            <td className="display">{person.wins}</td>
            <td>{person.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The table, its picture, and a link to each of the latest games. */
export function Scoreboard(): ReactNode {
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  if (room.past.length === 0) return <p className="soft">{w.room.noGames}</p>;
  const people = ranked(room);
  const rows = people.map((player) => ({
    player,
    name: nameOf(player, w),
    place: 1 + people.filter(({ wins }) => wins > player.wins).length,
    figure: w.show.wins(player.wins),
  }));
  return (
    <>
      <ScoreTable />
      <button type="button" onClick={() => sharePicture(w.menu.scoreboard, today(w.tag), rows)}>
        <Icon name="picture" />
        {w.show.scoreboardPicture}
      </button>
      <ul className={css.replays}>
        {room.past.map(({ number, game, winner }) => (
          <li key={number}>
            <a className="clip" href={`/replay/${replayId(room, number)}`} target="_blank" rel="noreferrer">
              {w.room.replayOf(titleOf(game), nameOf(winner, w))}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
