import type { Player } from '@flipnight/protocol/people/state';
import type { Aiming, HeldCard, Target } from '@flipnight/rules/cards/state';
import { isSameTarget, isSeat } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import type { Posed } from './arrange.ts';
import { cardName, useWords } from './deck.ts';
import type { Layout } from './layout.ts';
import { boxOf, boxStyle } from './seat-box.ts';
import css from './Targets.module.css';

/** A choice that this screen is to make. */
export interface Aim {
  readonly asked: Aiming;
  /** The cards that have been picked so far. */
  readonly picked: readonly HeldCard[];
  /** What each seat would come to. */
  readonly previews: ReadonlyMap<Seat, string>;
  /** Null while a move is on its way. */
  readonly onPick: ((target: Target) => void) | null;
  /** Null until a card has been picked. */
  readonly onConfirm: (() => void) | null;
}

interface TargetsProps {
  readonly aim: Aim;
  readonly order: readonly Seat[];
  readonly players: readonly Player[];
  readonly layout: Layout;
  readonly cards: readonly Posed[];
}

/** A button over each seat or card that can be chosen, just where it lies. */
export function Targets({
  aim: { asked, picked, previews, onPick, onConfirm },
  order,
  players,
  layout,
  cards,
}: TargetsProps): ReactNode {
  const w = useWords();
  const name = (seat: Seat): string => nameOf(item(players, seat), w);
  const isOfSeats = asked.targets.every(isSeat);
  const among = (targets: readonly Target[], target: Target): boolean =>
    targets.some((each) => isSameTarget(each, target));

  function overSeat(seat: Seat): ReactNode {
    const box = layout.seats.get(seat);
    return (
      box &&
      among(asked.targets, seat) && (
        <button
          key={seat}
          type="button"
          className="quiet"
          data-next
          style={{ ...boxStyle(box), borderRadius: box.text * 0.7 }}
          aria-label={[name(seat), previews.get(seat)].filter(Boolean).join(': ')}
          onClick={() => onPick?.(seat)}
        />
      )
    );
  }

  function overCards(seat: Seat): ReactNode {
    const held = cards.filter(({ place, isWaiting }) => place === seat && !isWaiting);
    // Identical cards in one hand are one target.
    return held.map(({ id, card, pose }, place) => {
      const target = { seat, card };
      const [isLegal, isPicked] = [among(asked.targets, target), among(picked, target)];
      return (
        (isLegal || isPicked) &&
        held.findIndex((each) => each.card === card) === place && (
          <button
            key={id}
            type="button"
            className="quiet"
            data-next={isLegal || undefined}
            style={{ ...boxStyle(boxOf(pose)), borderRadius: pose.width * 0.14, transform: `rotate(${pose.turn}deg)` }}
            aria-label={w.table.cardOf(cardName(card, w), name(seat))}
            aria-pressed={isPicked}
            disabled={!isLegal}
            // By keyboard, Confirm can be a hundred cards away, so a second press does for it.
            onClick={({ detail }) => (isPicked && detail === 0 ? onConfirm?.() : onPick?.(target))}
          />
        )
      );
    });
  }

  return (
    <fieldset
      className={css.targets}
      data-picked={previews.size > 0 && !isOfSeats}
      aria-label={isOfSeats ? w.table.chooseTarget : w.table.chooseCard}
      disabled={!onPick}
    >
      {order.map(isOfSeats ? overSeat : overCards)}
    </fieldset>
  );
}
