import { GAME_LIST, titleOf } from '@flipnight/protocol/game-list';
import { memberOf } from '@flipnight/protocol/people/state';
import type { ReactNode } from 'react';
import { useLive, useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { useFold } from '../../ui/fold.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { Invite } from '../access/Invite.tsx';
import { useAbout } from '../games.ts';
import { GameArt } from '../parts/Art.tsx';
import frameCss from '../parts/frame.module.css';
import { HowToPlay, TryNextGame } from '../parts/Learning.tsx';
import { People } from '../people/People.tsx';
import { ProfileForm } from '../people/ProfileForm.tsx';
import { GameSettings } from './GameSettings.tsx';
import css from './Lobby.module.css';
import { Tonight } from './Tonight.tsx';

/** For everybody but the host: who is here, their own character, and how to play. */
export function GuestLobby(): ReactNode {
  const w = usePartyWords();
  const me = useLive(({ room, you }) => room && memberOf(room, you));
  const host = useRoom((room) => memberOf(room, room.host));
  const game = useRoom((room) => room.game);
  const night = useRoom(({ options }) => options.night);
  const [inviteButton, invite] = useFold(w.start.invite, <Invite />, 'link');
  const { pitch } = useAbout(game);
  return (
    <>
      <div className={frameCss.columns} data-part="columns">
        <div className="stack">
          {me && (
            <div className={css.welcome}>
              <Character of={me} mood="joy" />
              <h2>{w.start.youAreIn(nameOf(me, w))}</h2>
              <div className="row wrap middle">
                <Sheet label={w.menu.profile} className="link">
                  {(close) => <ProfileForm onSaved={close} />}
                </Sheet>
                {inviteButton}
              </div>
            </div>
          )}
          {invite && <div className="panel">{invite}</div>}
          <People />
        </div>
        <div className="stack">
          <section className={`panel ${css.snug}`} aria-label={w.lobby.game}>
            <div className={`row ${css.game}`}>
              <GameArt game={game} />
              <p className="display grow" role="status">
                {host ? w.start.aboutToStart(nameOf(host, w), titleOf(game, w.tag)) : w.lobby.startingSoon}
              </p>
            </div>
            <p>{pitch}</p>
            {night !== 'classic' && GAME_LIST[game].hasHouseRules && <p className="soft">{w.night.changes[night]}</p>}
            <div className="row wrap middle">
              <HowToPlay />
              <Sheet label={w.lobby.settings} className="link">
                <GameSettings />
              </Sheet>
            </div>
          </section>
          <Tonight />
        </div>
      </div>
      <div className={css.lobbyFoot}>
        <TryNextGame className="primary" />
      </div>
    </>
  );
}
