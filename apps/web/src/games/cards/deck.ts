import type { GameId } from '@flipnight/protocol/game-list';
import type { Variant } from '@flipnight/rules/cards/dealer';
import type { Card } from '@flipnight/rules/cards/deck';
import type { Scoring } from '@flipnight/rules/cards/score';
import type { Aiming, Event, Hand, HeldCard, Pending, Settings, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { createContext, use } from 'react';
import type { Advice } from '../../session/Tip.tsx';
import type { Sound } from '../../ui/sound.ts';
import type { PartyWords } from '../../words/party/words.ts';
import type { Narration } from '../game.ts';
import type { en } from './words/en.ts';

/** The table's words, and those that it needs of each deck: for its named cards, and for each thing that is chosen. */
export type Words = PartyWords &
  typeof en & {
    readonly table: { readonly cards: Readonly<Record<Card, string>>; readonly aim: Readonly<Record<string, string>> };
  };

export interface Face {
  /** Of its figure or picture, and of the bands at its ends. */
  readonly tint: string;
  readonly band: string;
  readonly paper?: string;
  /** Repeated along the bands: a path in a square of 4, all of whose steps are relative. */
  readonly ornament?: string;
  /** In a square of 24. A card with none shows its figure. */
  readonly picture?: ReactNode;
  /** Where that is not its name. */
  readonly figure?: string;
  /** What stands for it where it is too small for its picture or its name. */
  readonly mark?: string;
}

/** Something that has just happened to a seat, slapped on it for a beat. */
export interface Stamp {
  readonly seat: Seat;
  readonly look: 'bust' | 'glory' | 'dare' | 'ice' | 'saved' | 'spite';
  readonly spark: string;
  readonly text: string;
}

/** What waits to be played out. */
export interface Unresolved {
  /** The cards that somebody is being made to take. */
  readonly forced?: { readonly seat: Seat; readonly taken: number; readonly of: number };
  /** Each lies at a seat, but for the one that is to be aimed next. */
  readonly cards: readonly (HeldCard & { readonly isNext?: boolean })[];
}

/** How one deck looks and sounds at the table. Where it gives undefined for an event, the table's own way serves. */
export interface DeckView<Own extends Words = Words> {
  readonly game: GameId;
  readonly scoring: Scoring;
  readonly variant: Variant;
  /** Its adviser, off the page's thread. */
  startWorker(): Worker;
  useWords(): Own;
  faceOf(card: Card): Face;
  /** The shape of the band across the top of a card of 16 by 22. */
  readonly band: string;
  /** What a card is, in a sentence, if it is not a plain number. */
  explain(card: Card, settings: Settings, w: Own): string | undefined;
  /** The same for a newcomer, with the id of its kind. */
  tipFor(card: Card, settings: Settings, w: Own): Advice | undefined;
  /** What a player is choosing, for the others to read, where that is not just where a card goes. */
  choosing?(asked: Aiming, name: string, w: Own): string | undefined;
  /** Why a hand is worth less than its cards would seem to say. */
  warningOn?(hand: Hand, w: Own): string | undefined;
  /** The first card of a choice of two, once it has been made. */
  halfChosen?(state: State): HeldCard | undefined;
  /** A hand's points as they would be worked out on paper. */
  workedSum(hand: Hand, settings: Partial<Settings>): string;
  unresolved(pending: readonly Pending[]): Unresolved;
  /** The cards that an event has spent, which lie in the middle for its beat. */
  lingering(event: Event): readonly Card[];
  /** Whom an event harms, other than its own doer. */
  victimsOf(event: Event): readonly Seat[];
  stampsOf(event: Event, w: Own): readonly Stamp[];
  caption(event: Event, narration: Narration<State, Own>): string | undefined;
  weightOf(event: Event): number | undefined;
  quipsFor(event: Event, w: Own): readonly string[] | undefined;
  soundOf(event: Event, seat: Seat | null): Sound | undefined;
}

export const DeckContext = createContext<DeckView | null>(null);

export function useDeck(): DeckView {
  const deck = use(DeckContext);
  if (!deck) throw new Error('A card belongs inside a card game');
  return deck;
}

export const useWords = (): Words => useDeck().useWords();

export const cardName = (card: Card, w: Words): string =>
  w.table.cards[card] ?? card.replace('x', '×').replace('-', '−');
