import type { State } from '@flipnight/rules/cards/state';
import { variant } from '@flipnight/rules/flip7/variant';
import type { ReactNode } from 'react';
import { Highlight } from '../cards/Highlight.tsx';
import type { Script } from '../cards/lesson-link.ts';
import { Review } from '../cards/Review.tsx';
import { cardView, withDeck } from '../cards/view.tsx';
import type { PlayProps } from '../game.ts';
import { DailyResult } from './DailyResult.tsx';
import { Decisions, useJudged } from './Decisions.tsx';
import { deckView } from './deck-view.tsx';
import { tune } from './music.ts';
import { Rules, slides } from './Rules.tsx';
import css from './stage.module.css';

const script: Script = {
  game: 'flip7',
  variant,
  cards: ['5', '9', '8', '3', '5', '12', '7', '10', 'freeze', '11'],
  tutor: ['hit', 'stay', 'hit'],
  steps: ['hit', 'hit', 'bust', 'hit', 1, 'hit', 'stay'],
};

function Daily({ match, seat, date }: PlayProps<State> & { readonly date: string }): ReactNode {
  return <DailyResult match={match} date={date} judged={useJudged(match, seat)} />;
}

function FullHighlight(props: PlayProps<State>): ReactNode {
  const { daily } = props.match.state.settings;
  return daily && props.seat !== null ? <Daily {...props} date={daily} /> : <Highlight {...props} />;
}

function FullReview(props: PlayProps<State>): ReactNode {
  const judged = useJudged(props.match, props.seat);
  return (
    <>
      {judged && judged.length > 0 && <Decisions judged={judged} />}
      <Review {...props} />
    </>
  );
}

export const view = {
  ...cardView(deckView, { Rules, slides, tune, script, stage: css.stage, lines: (w, target) => w.lesson(target) }),
  Highlight: withDeck(deckView, FullHighlight),
  Review: withDeck(deckView, FullReview),
};
