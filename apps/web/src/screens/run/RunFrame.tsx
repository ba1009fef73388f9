import type { GameId } from '@flipnight/protocol/game-list';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { keepForOffline } from '../../device/offline.ts';
import type { RunWords } from '../../games/game.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import { Scenery, useAbout, useGameView } from '../games.ts';
import frameCss from '../parts/frame.module.css';
import { HomeLink } from '../parts/HomeLink.tsx';
import { MuteButton } from '../parts/SoundSwitches.tsx';
import css from './run.module.css';
import { useRunWords } from './words/words.ts';

export function useTelling(game: GameId): RunWords {
  const { runs } = useAbout(game);
  if (!runs) throw new Error(`${game} has no runs`);
  return runs;
}

function HowToPlay({ game }: { readonly game: GameId }): ReactNode {
  const { Rules, WarmUp } = useGameView(game);
  return (
    <>
      <p className="panel display">{useTelling(game).aim}</p>
      {WarmUp && <WarmUp />}
      <Rules />
    </>
  );
}

interface FrameProps {
  readonly game: GameId;
  readonly title: string;
  /** Under the title: the day, say. */
  readonly note?: string;
  readonly children: ReactNode;
}

/** What is round a run, before it and after. It has no menu, since there is nothing to set. */
export function RunFrame({ game, title, note, children }: FrameProps): ReactNode {
  const w = useRunWords();
  const [isHelping, setHelping] = useState(false);
  useEffect(() => void keepForOffline(), []);
  return (
    <div className={frameCss.room}>
      <Suspense>
        <Scenery game={game} />
      </Suspense>
      <header className={frameCss.topBar}>
        <div className={`grow ${css.titles}`}>
          <h1 className="clip">{title}</h1>
          {note && <p className="soft clip">{note}</p>}
        </div>
        <IconButton icon="question" label={w.howToPlay} onClick={() => setHelping(true)} />
        <MuteButton />
        <HomeLink />
      </header>
      <Suspense fallback={<Waiting />}>{children}</Suspense>
      {isHelping && (
        <Dialog title={w.howToPlay} onClose={() => setHelping(false)}>
          <HowToPlay game={game} />
        </Dialog>
      )}
    </div>
  );
}
