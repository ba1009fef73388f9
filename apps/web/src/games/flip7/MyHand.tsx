import { isNumber } from '@flipnight/rules/flip7/deck';
import { FLIP7_SIZE } from '@flipnight/rules/flip7/score';
import { isActive } from '@flipnight/rules/flip7/state';
import type { ReactNode } from 'react';
import { Name } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Fan } from './Fan.tsx';
import css from './MyHand.module.css';
import { Badges, HandTag, Points, statusOf, Total } from './SeatCard.tsx';
import type { SeatView } from './seats.ts';
import { workedSum } from './sums.ts';
import { useWords } from './words/words.ts';

interface MyHandProps {
  readonly view: SeatView;
  readonly isScored: boolean;
  readonly isAsked: boolean;
  readonly isShared: boolean;
  /** Given while I may aim a card at myself. */
  readonly onAim: (() => void) | null;
}

export function MyHand({ view, isScored, isAsked, isShared, onAim }: MyHandProps): ReactNode {
  const w = useWords();
  const { player, hand, mood, fresh } = view;
  const numbers = hand.cards.filter(isNumber).length;
  return (
    <section
      className={`art ${css.mine}`}
      data-part="mine"
      aria-label={w.flip7.yourHand}
      data-status={statusOf(hand)}
      data-asked={isAsked || onAim !== null}
    >
      <div className={css.head}>
        <Character of={player} mood={mood} />
        {isScored && hand.status !== 'bust' ? (
          <span className={`grow display ${css.worked}`}>{workedSum(hand)}</span>
        ) : (
          <>
            <Badges {...view} />
            <Total {...view} />
            <span className={`grow row ${css.name}`}>{isShared && <Name of={player} />}</span>
            <HandTag {...view} />
            {isActive(hand) && (
              <span className="soft">
                {numbers}/{FLIP7_SIZE}
              </span>
            )}
            <Points hand={hand} />
          </>
        )}
      </div>
      <Fan cards={hand.cards} isBust={hand.status === 'bust'} fresh={fresh} places={FLIP7_SIZE} />
      {onAim && <button type="button" className={css.aim} aria-label={w.flip7.aimAtMe} onClick={onAim} />}
    </section>
  );
}
