import type { GameId } from '@flipnight/protocol/game-list';
import { type ReactNode, useEffect } from 'react';
import { keepForOffline } from '../../device/offline.ts';
import type { PageProps } from '../../games/game.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { Scenery, useGameView } from '../games.ts';
import { useTitle } from '../parts/attention.ts';
import frameCss from '../parts/frame.module.css';
import { HomeLink } from '../parts/HomeLink.tsx';
import { MuteButton } from '../parts/SoundSwitches.tsx';
import { anyProfile, playHere } from '../visit/starting.ts';

const Frame: PageProps['Frame'] = ({ title, beside, children }) => {
  useTitle(title);
  return (
    <div className={frameCss.room}>
      <header className={frameCss.topBar}>
        <h1 className="grow clip">{title}</h1>
        {beside}
        <MuteButton />
        <HomeLink />
      </header>
      <main className={frameCss.playing}>{children}</main>
    </div>
  );
};

/** A game's own page, which needs no room. */
export default function GamePage({ game }: { readonly game: GameId }): ReactNode {
  const w = usePartyWords();
  const { Page } = useGameView(game);
  useEffect(() => void keepForOffline(), []);
  return (
    <>
      <Scenery game={game} />
      {Page && (
        <Page Frame={Frame} play={(settings) => playHere({ game, settings, profile: anyProfile(w), start: true })} />
      )}
    </>
  );
}
