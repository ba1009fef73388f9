import { type ReactNode, Suspense, useDeferredValue, useEffect } from 'react';
import { useRoom } from '../connection/store.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { showCode } from '../routes.ts';
import { Waiting } from '../ui/Waiting.tsx';
import { ScreenLobby } from '../watch/ScreenLobby.tsx';
import { useWakeLock } from './attention.ts';
import { Cheers } from './Cheers.tsx';
import { Game } from './Game.tsx';
import { TopBar } from './TopBar.tsx';
import './room.css';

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
  return (
    <div className="room">
      <TopBar big={big} />
      <Suspense fallback={<Waiting />}>
        {match ? <Game key={match} big={big} /> : big ? <ScreenLobby /> : <Lobby />}
      </Suspense>
      <Cheers />
    </div>
  );
}
