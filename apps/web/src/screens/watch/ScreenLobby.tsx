import { titleOf } from '@flipnight/protocol/game-list';
import { isPresent } from '@flipnight/protocol/questions';
import { type ReactNode, useEffect } from 'react';
import { useRoom } from '../../session/client.ts';
import { Who } from '../../ui/Avatar.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { useWords } from '../../words/words.ts';
import { useGames } from '../games.ts';
import { GameArt, Logo } from '../parts/Art.tsx';
import inviteCss from '../room/Invite.module.css';
import { useOrigin } from '../room/links.ts';
import { Scoreboard } from '../room/Scoreboard.tsx';
import css from './ScreenLobby.module.css';

/** The lobby on a television. It shows the way in only if it was opened with the room's code. */
export function ScreenLobby(): ReactNode {
  const w = useWords();
  const origin = useOrigin();
  const { links, options, people, game, past } = useRoom((room) => room);

  const games = useGames();
  useEffect(() => void games.view(game), [games, game]);
  return (
    <main>
      <Scroller className={css.screenLobby} label={w.lobby.game}>
        <section className={`stack ${css.screenDoor}`}>
          <h2>
            <Logo />
          </h2>
          {links && !options.hideCode && !options.locked ? (
            <>
              <Qr text={`${origin}/r/${links.code}`} label={w.lobby.qr} />
              <p className={inviteCss.code} data-part="code">
                {links.code}
              </p>
              <p>{w.lobby.scanOrVisit(new URL(origin).host)}</p>
            </>
          ) : (
            <p>{links && options.locked ? w.lobby.isLocked : w.lobby.startingSoon}</p>
          )}
        </section>
        <section className="stack">
          <GameArt game={game} />
          <h2>{w.lobby.nextUp(titleOf(game))}</h2>
          <ul className="row wrap middle" aria-label={w.menu.people} data-many={people.length > 12}>
            {people.filter(isPresent).map((person) => (
              <li key={person.id}>
                <Who of={person} />
              </li>
            ))}
          </ul>
          {past.length > 0 && (
            <div className="panel">
              <Scoreboard />
            </div>
          )}
        </section>
      </Scroller>
    </main>
  );
}
