import { odds } from '@flipnight/rules/cards/odds';
import type { Move } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { useLive } from '../../session/client.ts';
import type { DeckProps } from './Dealer.tsx';
import { Deck } from './Dealer.tsx';
import { useDeck } from './deck.ts';

/** Its card rises as Hit is pressed. Which card it is can wait for the room, and so can the rest of the table. */
export function EagerDeck({ laid, ...props }: DeckProps): ReactNode {
  const { scoring } = useDeck();
  const { state } = laid;
  const { phase, ask } = state;
  const sending = useLive(({ pending }) => pending[0]?.move as Move | undefined);
  const isHit = sending?.type === 'hit' && sending.ask === ask && phase.is === 'turn';
  const coming = isHit && { seat: phase.seat, risk: odds(scoring, state, phase.seat).risk };
  return <Deck {...props} laid={coming ? { ...laid, state: { ...state, coming } } : laid} />;
}
