import { type ActionCard, type Card, isAction, isNumber } from '@flipnight/rules/flip7/deck';
import type { ReactNode, Ref } from 'react';
import { vars } from '../../ui/motion.ts';
import css from './CardFace.module.css';
import { useWords, type Words } from './words/words.ts';

const NUMBER_COLOURS = [
  '#5b5470',
  '#7a5c3e',
  '#5f6b00',
  '#c2185b',
  '#00707a',
  '#1f7a35',
  '#8e24aa',
  '#b4432a',
  '#3949ab',
  '#a85000',
  '#c62828',
  '#1565c0',
  '#4527a0',
];

const PICTURES: Record<ActionCard, ReactNode> = {
  freeze: (
    <path d="M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5M3 11l3.8-2L6 5.2M21 13l-3.8 2 .8 3.8M3 13l3.8 2-.8 3.8M21 11l-3.8-2 .8-3.8" />
  ),
  flip3: <path d="M2 8h5v13H2zM9.5 5.5h5v13h-5zM17 3h5v13h-5z" fill="currentColor" />,
  second: <path d="M12 21C-4 10 6-1 12 7.5 18-1 28 10 12 21z" fill="currentColor" />,
};

export const cardName = (card: Card, w: Words): string =>
  isAction(card) ? w.flip7.cards[card] : card.replace('x', '×');

interface CardFaceProps {
  readonly card: Card;
  /** One of the pair that bust the hand. */
  readonly twin?: boolean;
  readonly ref?: Ref<HTMLSpanElement>;
}

/** Its size is the font size of whatever holds it. */
export function CardFace({ card, twin, ref }: CardFaceProps): ReactNode {
  const w = useWords();
  const name = cardName(card, w);
  const kind = isNumber(card) ? 'number' : isAction(card) ? card : 'modifier';
  return (
    <span
      ref={ref}
      className={`art ${css.card}`}
      data-part="card"
      data-kind={kind}
      data-twin={twin}
      role="img"
      aria-label={name}
      style={isNumber(card) ? vars({ tint: NUMBER_COLOURS[Number(card)] ?? '' }) : undefined}
    >
      <svg className={css.paper} viewBox="0 0 16 22" aria-hidden="true">
        <rect width="16" height="22" rx="2.2" />
      </svg>
      {isAction(card) ? (
        <>
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            {PICTURES[card]}
          </svg>
          <small>{name}</small>
        </>
      ) : (
        <b data-short={name.length === 1}>{name}</b>
      )}
    </span>
  );
}
