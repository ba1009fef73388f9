import { seesOdds } from '@flipnight/rules/cards/helps';
import { askedOf } from '@flipnight/rules/cards/moves';
import { odds } from '@flipnight/rules/cards/odds';
import type { HeldCard, Move, State, Target } from '@flipnight/rules/cards/state';
import { isSeat } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { useState } from 'react';
import type { Narration } from '../game.ts';
import type { Words } from './deck.ts';
import { useDeck } from './deck.ts';
import { previewOf } from './preview.ts';
import type { Aim } from './Targets.tsx';

export interface Aimed extends Aim {
  readonly isOfCards: boolean;
  /** Null while it cannot be done, and undefined where there is no such thing. */
  readonly onTakeBack: (() => void) | null | undefined;
}

/** A seat is aimed at with one tap, since each shows what would happen to it. A card is picked, and then confirmed. */
export function useAim(
  { state, seat, name, w }: Narration<State, Words>,
  onMove: ((move: Move) => void) | null,
): Aimed | null {
  const deck = useDeck();
  const [pick, setPick] = useState<{ readonly ask: number; readonly target: HeldCard } | null>(null);
  const asked = seat === null ? null : askedOf(state, seat);
  if (asked?.is !== 'aiming') return null;
  const { ask } = state;
  const picked = pick?.ask === ask ? pick.target : null;
  const first = deck.halfChosen?.(state);
  const preview = (target: Target): ReadonlyMap<Seat, string> | null => previewOf(deck, state, asked, target, w);

  /** Where the cards that it would force are yet to come, all that can be said is their risk. */
  function onSeat(target: Seat): [Seat, string][] {
    const mayShowRisk = asked?.is === 'aiming' && !asked.for && seesOdds(state, asked.seat);
    const effects = preview(target);
    if (!effects)
      return mayShowRisk ? [[target, w.table.risk(Math.round(odds(deck.scoring, state, target).risk * 100))]] : [];
    const others = [...effects].filter(([of]) => of !== target).map(([of, said]) => `${name(of)} ${said}`);
    return [[target, [effects.get(target), ...others].join(' · ')]];
  }

  return {
    asked,
    isOfCards: !asked.targets.every(isSeat),
    picked: [first, picked].filter((held) => held != null),
    previews: (picked && preview(picked)) ?? new Map(asked.targets.filter(isSeat).flatMap(onSeat)),
    onPick:
      onMove &&
      ((target) =>
        !isSeat(target) && preview(target) ? setPick({ ask, target }) : onMove({ type: 'aim', ask, target })),
    onConfirm: onMove && picked && (() => onMove({ type: 'aim', ask, target: picked })),
    onTakeBack: first && onMove && (() => onMove({ type: 'takeBack', ask })),
  };
}
