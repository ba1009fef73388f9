import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import type { Narration } from '../game.ts';
import type { Words } from './deck.ts';
import { useDeck } from './deck.ts';
import { stakesLine } from './stake-words.ts';

/** What is at stake, in one line. */
export function StakesLine({
  className,
  ...narration
}: Narration<State, Words> & { readonly className?: string }): ReactNode {
  const { scoring } = useDeck();
  const stakes = stakesOf(scoring, narration.state);
  const line = stakesLine(scoring, stakes, narration);
  return (
    <p
      className={className}
      role="status"
      aria-label={narration.w.table.stakes.label}
      data-chase={stakes.chaser !== null}
      data-long={line.length > 54}
    >
      {line}
    </p>
  );
}
