import { type Card, isNumber } from '@flipnight/rules/flip7/deck';
import { FLIP7_SIZE } from '@flipnight/rules/flip7/score';
import type { Hand } from '@flipnight/rules/flip7/state';
import { range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { animate } from '../../ui/motion.ts';
import cardFaceCss from './CardFace.module.css';
import { CardFace } from './CardFace.tsx';
import css from './HandCards.module.css';

/** The newest card waits while the big one turns over, then travels from there to its place. */
function flyIn(card: HTMLElement | null): void {
  if (!card) return;
  requestAnimationFrame(() => {
    const from = document.querySelector('[data-part=turned]')?.getBoundingClientRect();
    const to = card.getBoundingClientRect();
    if (!from || !to.width) return;
    const start = `translate(${from.x + from.width / 2 - to.x - to.width / 2}px, ${from.y + from.height / 2 - to.y - to.height / 2}px) scale(${from.width / to.width})`;
    animate(
      card,
      [
        { transform: start, opacity: 0 },
        { transform: start, opacity: 0, offset: 0.5 },
        { opacity: 1, offset: 0.55 },
        { transform: 'none' },
      ],
      { duration: 560, easing: 'linear' },
    );
  });
}

interface HandCardsProps {
  readonly hand: Hand;
  /** Whether its last card has only just been drawn. */
  readonly fresh: boolean;
}

/** Seven slots for numbers, then everything else. */
export function HandCards({ hand, fresh }: HandCardsProps): ReactNode {
  const held = hand.cards.map((card, index) => ({
    card,
    index,
    key: `${card}/${hand.cards.slice(0, index).filter((other) => other === card).length}`,
  }));
  const numbers = held.filter(({ card }) => isNumber(card));
  const isTwin = (card: Card): boolean => hand.status === 'bust' && card === numbers.at(-1)?.card;
  const show = ({ card, index, key }: (typeof held)[number]): ReactNode => (
    <CardFace key={key} card={card} twin={isTwin(card)} ref={fresh && index === held.length - 1 ? flyIn : undefined} />
  );
  return (
    <span className={css.hand} data-part="hand">
      {numbers.map(show)}
      {range(Math.max(0, FLIP7_SIZE - numbers.length)).map((slot) => (
        <span key={slot} className={cardFaceCss.slot} data-part="slot" />
      ))}
      <span className={css.extras}>{held.filter(({ card }) => !isNumber(card)).map(show)}</span>
    </span>
  );
}
