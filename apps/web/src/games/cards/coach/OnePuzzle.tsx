import { COLOURS, PICTURES } from '@flipnight/protocol/limits';
import type { Player } from '@flipnight/protocol/people/state';
import type { Choice } from '@flipnight/rules/cards/adviser/advise';
import type { Puzzle } from '@flipnight/rules/cards/adviser/puzzles';
import { isSameChoice } from '@flipnight/rules/cards/adviser/thumb';
import { odds } from '@flipnight/rules/cards/odds';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useMemo, useState } from 'react';
import { useMemory } from '../../../device/memory.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { focus } from '../../../ui/focus.ts';
import { SOUNDS, sound } from '../../../ui/sound.ts';
import { useAim } from '../aiming.ts';
import { HitOrStay } from '../Choices.tsx';
import { useDeck, useWords } from '../deck.ts';
import { Felt } from '../Felt.tsx';
import { useHasLasted } from '../lasted.ts';
import { briefNames } from '../names.ts';
import { Piles } from '../Piles.tsx';
import { promptOf } from '../prompt.ts';
import { StakesLine } from '../StakesLine.tsx';
import { sentenceFor } from './explaining.ts';
import css from './OnePuzzle.module.css';
import { Options } from './Options.tsx';
import { useCoachWords } from './words/words.ts';

/** So that a double tap neither answers a new puzzle nor skips an answer. */
const SETTLES_MS = 700;

/** The solver as themselves. The others go by their pictures. */
function usePlayers({ state, seat }: Puzzle): Player[] {
  const profile = useMemory((memory) => memory.profile);
  return state.hands.map((_, of) => {
    const away = (of - seat + state.hands.length) % state.hands.length;
    const looks = { colour: (profile.colour + away * 5) % COLOURS, picture: (profile.picture + away * 5) % PICTURES };
    return { id: String(of), name: of === seat ? profile.name : '', bot: null, ...looks };
  });
}

interface OnePuzzleProps {
  readonly puzzle: Puzzle;
  readonly isSecondTry: boolean;
  readonly ratingChange: number;
  readonly onAnswer: (isSolved: boolean) => void;
  readonly onNext: () => void;
}

export function OnePuzzle({ puzzle, isSecondTry, ratingChange, onAnswer, onNext }: OnePuzzleProps): ReactNode {
  const deck = useDeck();
  const w = useWords();
  const words = useCoachWords();
  const say = words.coach;
  const { seat, advice, reason, theme } = puzzle;
  const state = useMemo(() => ({ ...puzzle.state, settings: { ...puzzle.state.settings, odds: true } }), [puzzle]);
  const players = usePlayers(puzzle);
  const name = briefNames(players, w);
  const narration = { state, seat, w, name };
  const [chosen, setChosen] = useState<Choice | null>(null);
  const [showsPiles, setShowsPiles] = useState(false);
  const isSettled = useHasLasted(chosen === null ? 'asked' : 'answered', SETTLES_MS);
  const isOpen = isSettled && chosen === null;
  const { risk, busting, outOf } = odds(deck.scoring, state, seat);
  const isRight = (choice: Choice): boolean => isSameChoice(choice, item(advice, 0).choice);

  function choose(choice: Choice): void {
    setChosen(choice);
    sound(isRight(choice) ? SOUNDS.gain : SOUNDS.loss);
    onAnswer(isRight(choice));
  }
  const aim = useAim(narration, isOpen ? (move) => move.type === 'aim' && choose(move.target) : null);
  return (
    <div className={css.puzzle}>
      <div className={css.table}>
        <Felt
          state={state}
          players={players}
          me={seat}
          aim={chosen === null ? aim : null}
          onOpenPiles={() => setShowsPiles(true)}
        />
      </div>
      {chosen === null ? (
        <div className={css.side}>
          <div className="display">
            <p className={css.prompt}>{aim ? promptOf(deck, narration) : say.hitOrStay}</p>
            <StakesLine {...narration} className="soft" />
            {!aim && <p className="soft">{`${w.table.risk(Math.round(risk * 100))} (${busting}/${outOf})`}</p>}
            {isSecondTry && <p className="soft">{say.secondTry}</p>}
          </div>
          {!aim && (
            <HitOrStay
              points={deck.scoring.score(item(state.hands, seat), state.settings)}
              onHit={isOpen ? () => choose('hit') : null}
              onStay={isOpen ? () => choose('stay') : null}
            />
          )}
        </div>
      ) : (
        <div className={css.side}>
          <div className={css.answer} role="status">
            <h2 className="row wrap" data-right={isRight(chosen)}>
              {isRight(chosen) ? say.right : say.wrong}
              {ratingChange !== 0 && (
                <span className="soft">
                  {say.rating(ratingChange > 0 ? `+${ratingChange}` : w.figure(ratingChange))}
                </span>
              )}
              <span className="tag">{say.themes[theme]}</span>
            </h2>
            <Options advice={advice} chosen={chosen} name={name} seat={seat} />
            <p>{sentenceFor(reason, name, words)}</p>
          </div>
          <button
            type="button"
            className="primary"
            ref={focus}
            aria-disabled={!isSettled}
            onClick={() => isSettled && onNext()}
          >
            {say.nextPuzzle}
          </button>
        </div>
      )}
      {showsPiles && (
        <Dialog title={w.table.piles} onClose={() => setShowsPiles(false)}>
          <Piles state={state} seat={seat} />
        </Dialog>
      )}
    </div>
  );
}
