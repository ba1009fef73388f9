import type { Card } from '@flipnight/rules/cards/deck';
import { boxOf, isBrutal } from '@flipnight/rules/scorepad/boxes';
import type { EnteredHand, Entry, Settings } from '@flipnight/rules/scorepad/state';
import { HIGHEST_TOTAL } from '@flipnight/rules/scorepad/state';
import { parseTotal } from './total.ts';

/** What is in the form. A total stays as it was typed. */
export type Draft = { readonly cards: readonly Card[] } | { readonly typed: string } | { readonly bust: true };

export const EMPTY: Draft = { cards: [] };

export function draftOf(entry: Entry | null): Draft {
  if (entry?.bust) return { bust: true };
  return entry && !entry.cards ? { typed: String(entry.points) } : { cards: entry?.cards ?? [] };
}

/** A tap adds a card, and a second its twin, if the deck has one. One tap more than a hand can hold takes them all away. */
export function tapped(cards: readonly Card[], card: Card, settings: Settings, players: number): Card[] {
  const { deck } = boxOf(settings).scoring;
  const inDeck = deck.countOf(deck.fullPile(players), card);
  const most = deck.isNumber(card) ? Math.min(2, inDeck) : inDeck;
  return cards.filter((held) => held === card).length < most ? [...cards, card] : cards.filter((held) => held !== card);
}

export function hasRepeat(cards: readonly Card[], settings: Settings): boolean {
  const { canHold, scoring } = boxOf(settings);
  return !canHold(cards.filter(scoring.deck.isNumber));
}

export type Unreadable = 'empty' | 'notNumber' | 'totalTooHigh' | 'belowZero';

/** The hand that a draft means, or why it means none. */
export function read(draft: Draft, settings: Settings): EnteredHand | Unreadable {
  if ('bust' in draft) return draft;
  if ('cards' in draft) {
    if (!hasRepeat(draft.cards, settings)) return draft.cards.length > 0 ? draft : 'empty';
    // Under Brutal, minus cards that are given after a bust still count.
    const { cards } = draft;
    const bustAt = 1 + cards.findIndex((_, last) => hasRepeat(cards.slice(0, last + 1), settings));
    const total =
      isBrutal(settings) && boxOf(settings).scoring.score({ cards, status: 'bust', bustAt }, { brutal: true });
    return total ? { total } : { bust: true };
  }
  // A sum that is still being typed counts as far as it goes.
  const total = parseTotal(draft.typed.replace(/\+\s*$/, ''));
  if (total === null) return 'notNumber';
  if (Math.abs(total) > HIGHEST_TOTAL) return 'totalTooHigh';
  return total < 0 && !isBrutal(settings) ? 'belowZero' : { total };
}
