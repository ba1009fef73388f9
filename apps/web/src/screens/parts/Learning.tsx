import type { GameId } from '@flipnight/protocol/game-list';
import { settingsFor } from '@flipnight/protocol/match/state';
import type { ReactNode } from 'react';
import { Suspense } from 'react';
import { useRoom } from '../../session/client.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { useWords } from '../../words/words.ts';
import { useGameView } from '../games.ts';

function LessonOf({ game, className }: { readonly game: GameId; readonly className?: string }): ReactNode {
  const { WarmUp } = useGameView(game);
  return WarmUp && <WarmUp className={className} />;
}

/** The button for the next game's lesson, if it has one. */
export function TryNextGame({ className }: { readonly className?: string }): ReactNode {
  const game = useRoom((room) => room.game);
  return (
    <Suspense>
      <LessonOf key={game} game={game} className={className} />
    </Suspense>
  );
}

export function GameRules({ game }: { readonly game: GameId }): ReactNode {
  const view = useGameView(game);
  const room = useRoom((whole) => whole);
  return <view.Rules settings={settingsFor(room, game)} />;
}

export function HowToPlay(): ReactNode {
  const game = useRoom((room) => room.game);
  return (
    <Sheet label={useWords().howToPlay} className="link">
      <GameRules game={game} />
    </Sheet>
  );
}
