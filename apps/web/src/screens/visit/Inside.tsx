import { type ReactNode, Suspense, useDeferredValue, useEffect } from 'react';
import { showCode } from '../../device/address.ts';
import { keepForOffline } from '../../device/offline.ts';
import { useRoom } from '../../session/client.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { useWakeLock } from '../room/attention.ts';
import { Cheers } from '../room/Cheers.tsx';
import frameCss from '../room/frame.module.css';
import { Game } from '../room/Game.tsx';
import { TopBar } from '../room/TopBar.tsx';
import { ScreenLobby } from '../watch/ScreenLobby.tsx';

export default function Inside({ big }: { readonly big: boolean }): ReactNode {
  // Deferred, so that React can draw a new table in slices.
  const match = useDeferredValue(useRoom((room) => room.match?.number));
  const code = useRoom((room) => room.links?.code);
  const hidden = useRoom((room) => room.options.hideCode);
  useEffect(() => {
    if (code) showCode(code, hidden, big);
  }, [code, hidden, big]);
  useEffect(() => {
    document.documentElement.dataset.big = String(big);
    return () => document.documentElement.removeAttribute('data-big');
  }, [big]);
  useWakeLock();
  useEffect(keepForOffline, []);
  return (
    <div className={frameCss.room}>
      <TopBar big={big} />
      <Suspense fallback={<Waiting />}>
        {match ? <Game key={match} big={big} /> : big ? <ScreenLobby /> : <Lobby />}
      </Suspense>
      <Cheers />
    </div>
  );
}
