import type { Card } from '@flipnight/rules/cards/deck';
import type { Settings } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { INK } from '../../ui/ink.ts';
import { vars } from '../../ui/motion.ts';
import { explain } from '../../ui/notify.ts';
import css from './CardFace.module.css';
import { cardName, useDeck, useWords } from './deck.ts';

interface CardFaceProps {
  readonly card: Card;
  /** One of the pair that bust the hand. */
  readonly twin?: boolean;
}

const TRIM_SCALE = 0.6;
/** Four along the top, and four along the foot. */
const PLACES = [0.8, 18.8].flatMap((y) => [1.7, 5.1, 8.5, 11.9].map((x) => `M${x / TRIM_SCALE} ${y / TRIM_SCALE}`));

/** All eight are one path: as eight, they were most of what a card costs to draw. */
const Trim = ({ ornament }: { readonly ornament: string }): ReactNode => (
  <path
    d={PLACES.map((place) => place + ornament).join('')}
    transform={`scale(${TRIM_SCALE})`}
    fill={INK}
    fillOpacity=".6"
    fillRule="evenodd"
  />
);

/** Its size is the font size of whatever holds it. */
export function CardFace({ card, twin }: CardFaceProps): ReactNode {
  const w = useWords();
  const name = cardName(card, w);
  const { scoring, faceOf, band: edge } = useDeck();
  const { tint, band, paper = 'var(--cream)', ornament, picture, figure = name } = faceOf(card);
  const kind = scoring.deck.isNumber(card) ? 'number' : scoring.deck.isAction(card) ? 'action' : 'modifier';
  return (
    <span
      className={`art ${css.card}`}
      data-part="card"
      data-kind={kind}
      data-twin={twin}
      data-special={figure !== name}
      role="img"
      aria-label={name}
      data-card={card}
      style={vars({ tint, band, sheet: paper })}
    >
      <svg className={css.paper} viewBox="0 0 16 22" aria-hidden="true">
        <rect width="16" height="22" rx="2.2" />
        <path className={css.band} d={edge} />
        <path className={css.band} d={edge} transform="rotate(180 8 11)" />
        {ornament && <Trim ornament={ornament} />}
      </svg>
      {picture ? (
        <>
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            {picture}
          </svg>
          <small>{name}</small>
        </>
      ) : (
        <>
          <b data-letters={figure.length}>{figure}</b>
          {figure !== name && <small>{name}</small>}
        </>
      )}
    </span>
  );
}

export const CardBack = (): ReactNode => <span className={`art ${css.cardBack}`} data-part="card-back" />;

/** For the click of anything that holds cards: says what the one that was tapped is. False if none was. */
export function useCardTaps(settings: Settings): (event: { readonly target: EventTarget }) => boolean {
  const deck = useDeck();
  const w = useWords();
  return ({ target }) => {
    const card =
      target instanceof Element && !target.closest('button')
        ? target.closest<HTMLElement>('[data-card]')?.dataset.card
        : undefined;
    if (!card) return false;
    const { countOf, fullPile } = deck.scoring.deck;
    explain(deck.explain(card, settings, w) ?? w.table.number(cardName(card, w), countOf(fullPile(1), card)));
    return true;
  };
}
