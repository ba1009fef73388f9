import type { Card } from '@flipnight/rules/cards/deck';
import type { ReactNode } from 'react';
import { memo } from 'react';
import { vars } from '../../ui/motion.ts';
import { CardFace } from './CardFace.tsx';
import { cardName, useDeck, useWords } from './deck.ts';
import type { Pose } from './seat-box.ts';
import { boxOf, boxStyle } from './seat-box.ts';
import css from './TableCard.module.css';

export interface TableCardProps extends Pose {
  readonly id: number;
  readonly card: Card;
  /** The least size of text that this screen can be read at. */
  readonly least: number;
  readonly isNamed: boolean;
  readonly look?: 'twin' | 'spent' | 'moved' | 'picked' | 'waiting';
}

/** By a card's width, in the least size of text: too small for a figure, and for a face. */
const [FIGURE_FROM, FACE_FROM] = [0.95, 2.1];

/** A card where it lies. A very small one is a single box in its colour, which keeps a crowded table light. */
const TableCard = memo(function TableCard({ id, card, least, isNamed, look, ...pose }: TableCardProps): ReactNode {
  const name = cardName(card, useWords());
  const { band, figure = name, mark, picture } = useDeck().faceOf(card);
  const { width, turn } = pose;
  const style = { ...boxStyle(boxOf(pose)), fontSize: width / 1.6, transform: `rotate(${turn}deg)` };
  const text = mark ?? (picture ? '!' : figure);
  return width < least * FACE_FROM ? (
    <span
      className={`${css.lying} ${css.slip}`}
      role="img"
      aria-label={name}
      data-id={id}
      data-look={look}
      data-card={card}
      data-figure={width < least * FIGURE_FROM ? '' : text}
      style={{ ...style, ...vars({ band, letters: Math.max(1.7, text.length) }) }}
    />
  ) : (
    <span className={css.lying} data-id={id} data-look={look} data-named={isNamed} style={style}>
      <CardFace card={card} twin={look === 'twin'} />
    </span>
  );
});

export const TableCards = ({ cards }: { readonly cards: readonly TableCardProps[] }): ReactNode =>
  cards.map((card) => <TableCard key={card.id} {...card} />);
