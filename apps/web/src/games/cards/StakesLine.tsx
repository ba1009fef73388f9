import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import type { Telling } from '../game.ts';
import type { Words } from './deck.ts';
import { useDeck } from './deck.ts';
import { stakesLine } from './stake-words.ts';

/** What is at stake, in one line. */
export function StakesLine({
  className,
  ...telling
}: Telling<State, Words> & { readonly className?: string }): ReactNode {
  const { scoring } = useDeck();
  const stakes = stakesOf(scoring, telling.state);
  const line = stakesLine(scoring, stakes, telling);
  return (
    <p
      className={className}
      role="status"
      aria-label={telling.w.table.stakes.label}
      data-chase={stakes.chaser !== null}
      data-long={line.length > 58}
    >
      {line}
    </p>
  );
}
