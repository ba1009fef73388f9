import type { Player } from '@flipnight/protocol/room';
import { handScore, isFlip7 } from '@flipnight/rules/flip7/score';
import type { Hand } from '@flipnight/rules/flip7/state';
import { memo, type ReactNode } from 'react';
import { AwayTag } from '../../session/AwayTag.tsx';
import { ownColour, Who } from '../../ui/Avatar.tsx';
import { vars } from '../../ui/motion.ts';
import { HandCards } from './HandCards.tsx';
import css from './SeatRow.module.css';
import { workedSum } from './sums.ts';
import { useWords } from './words/words.ts';

export interface SeatRowProps {
  readonly player: Player;
  readonly hand: Hand;
  /** Banked before this round. */
  readonly banked: number;
  readonly target: number;
  readonly isScored: boolean;
  readonly isUp: boolean;
  readonly isLeading: boolean;
  readonly fresh: boolean;
  /** The chance of busting, as a percentage, where it may be shown. */
  readonly risk: number | null;
}

/** One player's hand and score. All spans, because it also serves as the face of a target's button. */
export const SeatRow = memo(function SeatRow(props: SeatRowProps): ReactNode {
  const { player, hand, banked, target, isScored, isUp, isLeading, fresh, risk } = props;
  const w = useWords();
  const points = handScore(hand);
  const status = isFlip7(hand) ? 'flip7' : hand.status;
  const share = (value: number): number => Math.min(1, value / target);
  return (
    <span
      className={`art ${css.seat}`}
      data-part="seat"
      data-status={status}
      data-up={isUp}
      data-worked={isScored && hand.status !== 'bust'}
      style={ownColour(player)}
    >
      <span className={css.seatHead}>
        <Who of={player} />
        {isLeading && (
          <span className={css.leading} role="img" aria-label={w.flip7.leading}>
            ★
          </span>
        )}
        <AwayTag player={player} />
        <span className="grow" />
        <span className={`display ${css.total}`}>
          <span className="unseen">{w.flip7.total} </span>
          {isScored ? banked + points : banked}
        </span>
      </span>
      <span className={css.seatCards} data-part="seat-cards">
        <HandCards hand={hand} fresh={fresh} />
        <span className={css.seatPoints}>
          <span className={`display ${css.points}`} data-part="points">
            <span className="unseen">{w.flip7.thisRound} </span>+{points}
          </span>
          {status !== 'active' && <span className={`tag ${css.stamp}`}>{w.flip7.status[status]}</span>}
          {status === 'active' && risk !== null && !isScored && <span className="tag">{w.flip7.risk(risk)}</span>}
        </span>
      </span>
      {isScored && hand.status !== 'bust' && <span className={css.worked}>{workedSum(hand)}</span>}
      <span
        className={css.track}
        style={vars({ banked: share(isScored ? banked + points : banked), hoped: share(banked + points) })}
      />
    </span>
  );
});
