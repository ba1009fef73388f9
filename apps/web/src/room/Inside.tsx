import { type ReactNode, Suspense, useEffect } from 'react';
import { useRoom } from '../connection/store.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { showCode } from '../routes.ts';
import { Waiting } from '../ui/Waiting.tsx';
import { ScreenLobby } from '../watch/ScreenLobby.tsx';
import { Cheers } from './Cheers.tsx';
import { Game } from './Game.tsx';
import { TopBar } from './TopBar.tsx';
import './room.css';

export default function Inside({ big }: { readonly big: boolean }): ReactNode {
  const match = useRoom((room) => room.match?.number);
  const code = useRoom((room) => room.links?.code);
  const hidden = useRoom((room) => room.options.hideCode);
  useEffect(() => {
    if (code) showCode(code, hidden, big);
  }, [code, hidden, big]);
  return (
    <div className="room" data-big={big}>
      <TopBar big={big} />
      <Suspense fallback={<Waiting />}>
        {match ? <Game key={match} big={big} /> : big ? <ScreenLobby /> : <Lobby />}
      </Suspense>
      <Cheers />
    </div>
  );
}
