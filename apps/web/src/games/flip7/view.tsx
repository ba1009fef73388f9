import { variant } from '@flipnight/rules/flip7/variant';
import { Puzzles } from '../cards/coach/Puzzles.tsx';
import type { Script } from '../cards/lesson-link.ts';
import { cardView, withDeck } from '../cards/view.tsx';
import type { PageProps } from '../game.ts';
import { deckView } from './deck-view.tsx';
import { tune } from './music.ts';
import { Rules, slides } from './Rules.tsx';
import { Parting, RunNote } from './RunParts.tsx';
import css from './stage.module.css';
import { useWords } from './words/words.ts';

const script: Script = {
  game: 'flip7',
  variant,
  cards: ['5', '9', '8', '3', '5', '12', '7', '10', 'freeze', '11'],
  tutor: ['hit', 'stay', 'hit'],
  steps: ['hit', 'hit', 'bust', 'hit', 1, 'hit', 'stay'],
};

export const view = {
  ...cardView(deckView, { Rules, slides, tune, script, stage: css.stage, lines: (w, target) => w.lesson(target) }),
  Parting: withDeck(deckView, Parting),
  RunNote: withDeck(deckView, RunNote),
  Page: withDeck(deckView, (props: PageProps) => <Puzzles {...props} title={useWords().about.puzzles} />),
};
