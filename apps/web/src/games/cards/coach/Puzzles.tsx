import { NEW_SOLVER, type Puzzle } from '@flipnight/rules/cards/adviser/puzzles';
import { SEED_RANGE } from '@flipnight/rules/random';
import { type ReactNode, useState } from 'react';
import { noteSolver, useProgress } from '../../../device/progress.ts';
import { remembered } from '../../../device/remembered.ts';
import { useAwaited } from '../../../ui/awaited.ts';
import { Waiting } from '../../../ui/Waiting.tsx';
import { refusalText } from '../../../words/words.ts';
import type { PageProps } from '../../game.ts';
import { type DeckView, useDeck } from '../deck.ts';
import { ask } from './asking.ts';
import { OnePuzzle } from './OnePuzzle.tsx';
import { afterAnswer, dueIn, type Missed, type Queue } from './puzzle-queue.ts';
import { useCoachWords } from './words/words.ts';

const { use: usePuzzleMemory, remember } = remembered({ puzzleSeed: 0, missedPuzzles: [] as readonly Missed[] });

const storedQueue = (): Queue => ({
  solver: useProgress.getState().solver ?? NEW_SOLVER,
  missed: usePuzzleMemory.getState().missedPuzzles,
});

/** The same seed and queue give the same puzzle, so a reload cannot skip one. */
async function puzzleFor(deck: DeckView, queue: Queue): Promise<Puzzle | string> {
  const seed = usePuzzleMemory.getState().puzzleSeed || 1 + Math.floor(Math.random() * (SEED_RANGE - 1));
  remember({ puzzleSeed: seed });
  const due = dueIn(queue);
  return ask(deck, async (analyst) =>
    due ? { ...due, isTrap: false, ...(await analyst.explain(due.state, due.seat)) } : analyst.deal(seed, queue.solver),
  );
}

export function Puzzles({ Frame, title }: PageProps & { readonly title: string }): ReactNode {
  const deck = useDeck();
  const w = useCoachWords();
  const turnOf = (queue: Queue, count: number) => ({ queue, count, dealing: puzzleFor(deck, queue) });
  const [turn, setTurn] = useState(() => turnOf(storedQueue(), 0));
  // The next is dealt while the answer is read.
  const [next, setNext] = useState<typeof turn | null>(null);
  const puzzle = useAwaited(String(turn.count), () => turn.dealing);
  const { rating } = (next ?? turn).queue.solver;

  function answer(answered: Puzzle, isSolved: boolean): void {
    const queue = afterAnswer(turn.queue, answered, isSolved);
    noteSolver(queue.solver);
    remember({ missedPuzzles: queue.missed });
    setNext(turnOf(queue, turn.count + 1));
  }
  function goOn(): void {
    setTurn(next ?? turnOf(turn.queue, turn.count + 1));
    setNext(null);
  }
  const badge = (
    <span className="tag display" role="status" aria-label={w.alone.rating}>
      {w.coach.rating(rating)}
    </span>
  );
  return (
    <Frame title={title} beside={badge}>
      {puzzle === undefined ? (
        <Waiting />
      ) : typeof puzzle === 'string' ? (
        <div className="page">
          <p role="alert">{refusalText(puzzle, w)}</p>
          <button type="button" className="primary" onClick={goOn}>
            {w.home.tryAgain}
          </button>
        </div>
      ) : (
        <OnePuzzle
          key={turn.count}
          puzzle={puzzle}
          isSecondTry={dueIn(turn.queue) !== undefined}
          ratingChange={rating - turn.queue.solver.rating}
          onAnswer={(isSolved) => answer(puzzle, isSolved)}
          onNext={goOn}
        />
      )}
    </Frame>
  );
}
