import { targetOf } from '@flipnight/rules/cards/ending';
import { askedOf } from '@flipnight/rules/cards/moves';
import { predictions } from '@flipnight/rules/cards/predictions';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import type { Tune } from '../../ui/music.ts';
import type { GameView, Slide } from '../game.ts';
import { ControllerSwitch } from './Controller.tsx';
import { comment, recap } from './commentary.ts';
import type { DeckView, Words } from './deck.ts';
import { DeckContext } from './deck.ts';
import { Help, helpLine } from './Help.tsx';
import { Highlight } from './Highlight.tsx';
import type { Script } from './lesson-link.ts';
import { cue, describe, suspense } from './narration.ts';
import { prizes } from './prizes.ts';
import { Review } from './Review.tsx';
import { Settings } from './Settings.tsx';
import { Show } from './Show.tsx';
import { Table } from './Table.tsx';
import { TryAHand } from './TryAHand.tsx';
import { tension } from './tension.ts';

export type CardView<Own extends Words> = GameView<Chosen, State, Event, Own>;

/** A component that draws with one deck's cards and words. */
export const withDeck =
  <Props extends object>(deck: DeckView, Inner: (props: Props) => ReactNode) =>
  (props: Props): ReactNode => (
    <DeckContext value={deck}>
      <Inner {...props} />
    </DeckContext>
  );

export const slidesWith =
  <Own extends Words>(deck: DeckView<Own>, slides: (w: Own) => readonly Slide[]) =>
  (w: Own): Slide[] =>
    slides(w).map(({ title, picture }) => ({ title, picture: <DeckContext value={deck}>{picture}</DeckContext> }));

interface OwnParts<Own extends Words> extends Pick<CardView<Own>, 'Rules' | 'stage'> {
  readonly script: Script;
  lines(w: Own, target: number): readonly string[];
  readonly tune: Tune;
  slides(w: Own): readonly Slide[];
}

/** The table, with one deck on it. */
export const cardView = <Own extends Words>(deck: DeckView<Own>, own: OwnParts<Own>): CardView<Own> => ({
  useWords: deck.useWords,
  Play: withDeck(deck, Table),
  Show: withDeck(deck, Show),
  Help: withDeck(deck, Help),
  Settings: withDeck(deck, Settings),
  Preferences: withDeck(deck, ControllerSwitch),
  Highlight: withDeck(deck, Highlight),
  Review: withDeck(deck, Review),
  Rules: withDeck(deck, own.Rules),
  slides: slidesWith(deck, own.slides),
  helpLine,
  stage: own.stage,
  WarmUp: withDeck(deck, ({ className }) => <TryAHand className={className} script={own.script} lines={own.lines} />),
  isLastRound: (state) => targetOf(state) < 0,
  predictions: {
    ...predictions,
    ask: ({ kind }, w) => w.table.asks[kind === 'card' ? 'card' : 'round'],
    scoring: (w) => w.table.scoring,
    optionName: ({ kind }, option, { w }) =>
      kind === 'card' ? w.table.predictions[option === 'bust' ? 'bust' : 'safe'] : null,
  },
  comment: (event, narration, past) => comment(deck, event, narration, past),
  describe: (event, narration) => describe(deck, event, narration),
  cue: (event, seat, state) => cue(deck, event, seat, state),
  recap,
  suspense,
  prizes,
  music: { tune: own.tune, tension: (state) => tension(deck.scoring, state) },
  isMyMove: (state, seat) => askedOf(state, seat) !== null,
});
