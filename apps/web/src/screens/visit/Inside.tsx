import type { ReactNode } from 'react';
import { Suspense, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { roomPath, showPath } from '../../device/address.ts';
import { keepForOffline } from '../../device/offline.ts';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useArrowFocus } from '../../ui/arrows.ts';
import { UrgentContext } from '../../ui/Dialog.tsx';
import { useMedia } from '../../ui/media.ts';
import { LOBBY_TUNE } from '../../ui/music.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { TunnelNote } from '../access/TunnelNote.tsx';
import { AudiencePanel } from '../audience/AudiencePanel.tsx';
import { AudienceCorner } from '../audience/AudienceTable.tsx';
import { TakeSeat, useLetIn } from '../audience/seat.tsx';
import { Cheers } from '../chat/Cheers.tsx';
import { Scenery } from '../games.ts';
import { MendedNote } from '../history/MendedNote.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { Game } from '../match/Game.tsx';
import { Music } from '../match/Sounds.tsx';
import { YourTurn } from '../match/YourTurn.tsx';
import { Champion } from '../night/Champion.tsx';
import { useWakeLock } from '../parts/attention.ts';
import { BigContext } from '../parts/big.ts';
import frameCss from '../parts/frame.module.css';
import { useScreenSize } from '../people/Guests.tsx';
import { HostNote } from '../people/HostNote.tsx';
import { Requests } from '../room/Requests.tsx';
import { TopBar } from '../room/TopBar.tsx';
import { ScreenLobby } from '../watch/ScreenLobby.tsx';
import { GamesAhead } from './GamesAhead.tsx';

/** On anything smaller, the big screen's address shows what a watcher's phone does. */
const TELEVISION = '(min-width: 900px) and (min-height: 500px)';

export default function Inside({ big: wantsBig }: { readonly big: boolean }): ReactNode {
  const big = useMedia(TELEVISION) && wantsBig;
  // Deferred, so that React can draw the table that follows a lobby in slices.
  const hasGame = useDeferredValue(useRoom((room) => Boolean(room.match)));
  const code = useRoom((room) => room.links?.code);
  // A screen that an audience sees shows the room's code nowhere, not even in its address.
  const hidden = useRoom(({ options }) => options.hideCode || (wantsBig && options.audience));
  const isOver = useRoom((room) => Boolean(room.champions));
  const hasAudience = useRoom(({ options }) => options.audience);
  const isWatcher = useLive(({ room, you }) => you === null && !room?.links) && !wantsBig;
  const isHost = useIsHost();
  useScreenSize();
  useLetIn();
  const game = useRoom((room) => room.match?.game ?? room.game);
  useEffect(() => {
    if (code) showPath(roomPath(code, hidden, wantsBig), code);
  }, [code, hidden, wantsBig]);
  useLayoutEffect(() => {
    document.documentElement.dataset.big = String(big);
    return () => document.documentElement.removeAttribute('data-big');
  }, [big]);
  useArrowFocus(big);
  useWakeLock();
  useEffect(keepForOffline, []);
  return (
    <BigContext value={big}>
      <UrgentContext value={YourTurn}>
        <div className={frameCss.room} data-audience={hasAudience && (big || isWatcher)}>
          <Suspense>
            <Scenery game={game} />
          </Suspense>
          <Suspense>
            <GamesAhead />
          </Suspense>
          <TopBar />
          {!big && <MendedNote />}
          {isHost && <TunnelNote />}
          <HostNote />
          <Suspense fallback={<Waiting />}>
            {hasGame ? <Game /> : isOver ? <Champion /> : big ? <ScreenLobby /> : <Lobby />}
            {isWatcher && (hasAudience ? <AudiencePanel /> : <TakeSeat />)}
            {hasAudience && big && (hasGame || isOver) && <AudienceCorner />}
          </Suspense>
          {isHost && <Requests />}
          {!hasGame && <Music tune={LOBBY_TUNE} tension={0} />}
          <Cheers />
        </div>
      </UrgentContext>
    </BigContext>
  );
}
