import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { useEffect, useState } from 'react';
import type { Narration } from '../game.ts';
import type { Words } from './deck.ts';
import { useDeck } from './deck.ts';
import { caption, touches, weightOf } from './narration.ts';

export interface Caption {
  readonly key: number;
  readonly text: string;
  /** It is about somebody on this device. Nothing else takes its place before it has been read. */
  readonly isMine: boolean;
}

/** Below this the picture says enough. */
const WORTH_SAYING = 2;

const readingMs = ({ text, isMine }: Caption): number => (isMine ? 2600 : 1400) + text.length * 30;

/** The latest thing worth a sentence on a phone, for as long as that takes to read. */
export function useCaption(narration: Narration<State, Words>, own: readonly Seat[]): Caption | null {
  const deck = useDeck();
  const { state } = narration;
  const { event, count } = state.news;
  const [told, setTold] = useState<{ readonly count: number; readonly shown: Caption | null }>({
    count: -1,
    shown: null,
  });
  if (told.count !== count) {
    const isMine = own.some((seat) => touches(deck, event, seat));
    const isWorthSaying = state.phase.is !== 'turn' && weightOf(deck, event, state) >= WORTH_SAYING;
    // On a shared device "you" could be anybody.
    const text =
      isWorthSaying &&
      (isMine || !told.shown?.isMine) &&
      caption(deck, event, own.length > 1 ? { ...narration, seat: null } : narration);
    setTold({ count, shown: text ? { key: count, text, isMine } : told.shown });
  }
  const { shown } = told;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setTold((now) => ({ ...now, shown: null })), readingMs(shown));
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
