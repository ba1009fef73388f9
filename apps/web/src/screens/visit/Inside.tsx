import type { ReactNode } from 'react';
import { Suspense, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { showCode } from '../../device/address.ts';
import { keepForOffline } from '../../device/offline.ts';
import { useRoom } from '../../session/client.ts';
import { useArrowFocus } from '../../ui/arrows.ts';
import { UrgentContext } from '../../ui/Dialog.tsx';
import { useMedia } from '../../ui/media.ts';
import { LOBBY_TUNE } from '../../ui/music.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { useWakeLock } from '../room/attention.ts';
import { BigContext } from '../room/big.ts';
import { Cheers } from '../room/Cheers.tsx';
import frameCss from '../room/frame.module.css';
import { Game } from '../room/Game.tsx';
import { Music } from '../room/Sounds.tsx';
import { TopBar } from '../room/TopBar.tsx';
import { YourTurn } from '../room/YourTurn.tsx';
import { ScreenLobby } from '../watch/ScreenLobby.tsx';

/** On anything smaller, the big screen's address shows what a watcher's phone does. */
const TELEVISION = '(min-width: 900px) and (min-height: 500px)';

export default function Inside({ big: wantsBig }: { readonly big: boolean }): ReactNode {
  const big = useMedia(TELEVISION) && wantsBig;
  // Deferred, so that React can draw a new table in slices.
  const match = useDeferredValue(useRoom((room) => room.match?.number));
  const code = useRoom((room) => room.links?.code);
  const hidden = useRoom((room) => room.options.hideCode);
  useEffect(() => {
    if (code) showCode(code, hidden, wantsBig);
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
        <div className={frameCss.room}>
          <TopBar />
          <Suspense fallback={<Waiting />}>{match ? <Game key={match} /> : big ? <ScreenLobby /> : <Lobby />}</Suspense>
          {!match && <Music tune={LOBBY_TUNE} tension={0} />}
          <Cheers />
        </div>
      </UrgentContext>
    </BigContext>
  );
}
