import type { GameId } from '@flipnight/protocol/tables';
import type { ReactNode } from 'react';
import { useGameView } from '../games.ts';
import { Link } from '../ui/Link.tsx';
import { useWords } from '../words/words.ts';
import { LanguageChoice } from './LanguageChoice.tsx';

export default function RulesPage({ game }: { readonly game: GameId }): ReactNode {
  const w = useWords();
  const { Rules } = useGameView(game);
  return (
    <main className="page">
      <h1>{w.rulesOf(w.games[game].title)}</h1>
      <Rules />
      <Link to="/" className="button primary">
        {w.home.hostYourOwn}
      </Link>
      <LanguageChoice />
      <p className="soft">{w.credits}</p>
    </main>
  );
}
