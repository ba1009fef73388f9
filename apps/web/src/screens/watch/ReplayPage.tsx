import { titleOf } from '@flipnight/protocol/game-list';
import type { ReactNode } from 'react';
import { BASE } from '../../device/address.ts';
import { ClientContext, useLive } from '../../session/client.ts';
import { openReplay } from '../../session/replay-client.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import frameCss from '../parts/frame.module.css';
import { MuteButton } from '../parts/SoundSwitches.tsx';
import { Playback } from './Playback.tsx';

function Title(): ReactNode {
  const w = usePartyWords();
  const game = useLive(({ room }) => room?.match?.game);
  return <h1 className="grow clip">{game && w.replay.title(titleOf(game, w.tag))}</h1>;
}

export default function ReplayPage({ id }: { readonly id: string }): ReactNode {
  const w = usePartyWords();
  const replay = useAwaited(id, () => openReplay(id));
  if (typeof replay !== 'object') return replay ? <DeadEnd code={replay} /> : <Waiting />;
  return (
    <ClientContext value={replay.client}>
      <div className={frameCss.room}>
        <header className={frameCss.topBar}>
          <Title />
          <MuteButton />
          <a className="button quiet" href={`${BASE}/`}>
            {w.room.home}
          </a>
        </header>
        <Playback link={replay.link} />
      </div>
    </ClientContext>
  );
}
