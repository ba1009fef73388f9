import { CARDS, countOf, type Pile } from '@flipnight/rules/flip7/deck';
import { seesOdds } from '@flipnight/rules/flip7/helps';
import { odds } from '@flipnight/rules/flip7/odds';
import type { State } from '@flipnight/rules/flip7/state';
import { isActive } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace.tsx';
import css from './Piles.module.css';
import { useWords } from './words/words.ts';

function Counts({ title, pile }: { readonly title: string; readonly pile: Pile }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <ul className={css.counts}>
        {CARDS.filter((card) => countOf(pile, card) > 0).map((card) => (
          <li key={card}>
            <CardFace card={card} />
            <span>×{countOf(pile, card)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Piles({ state, seat }: { readonly state: State; readonly seat: Seat | null }): ReactNode {
  const w = useWords();
  const mine =
    seat !== null && seesOdds(state, seat) && state.phase.is !== 'scored' && isActive(item(state.hands, seat))
      ? odds(state, seat)
      : null;
  return (
    <>
      {mine && <p className="panel">{w.flip7.odds(mine.busting, mine.outOf)}</p>}
      <Counts title={w.flip7.deck(sum(state.drawPile))} pile={state.drawPile} />
      <Counts title={w.flip7.discards(sum(state.discards))} pile={state.discards} />
      <p className="soft">{w.flip7.pilesHelp}</p>
    </>
  );
}
