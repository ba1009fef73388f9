import { titleOf } from '@flipnight/protocol/game-list';
import { replayId } from '@flipnight/protocol/questions';
import type { ReactNode } from 'react';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { useWords } from '../../words/words.ts';
import css from './Scoreboard.module.css';

/** Wins across the night's games, and a link to each of the latest. */
export function Scoreboard(): ReactNode {
  const send = useSend();
  const w = useWords();
  const room = useRoom((whole) => whole);
  const isHost = useIsHost();
  const people = room.people.filter(({ games }) => games > 0).sort((a, b) => b.wins - a.wins || a.games - b.games);
  if (room.past.length === 0) return <p className="soft">{w.room.noGames}</p>;
  return (
    <>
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
