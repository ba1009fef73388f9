import type { Move } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { useLive } from '../../session/client.ts';
import type { DeckProps } from './Dealer.tsx';
import { Deck } from './Dealer.tsx';

/** Its card rises as Hit is pressed. Which card it is can wait for the room, and so can the rest of the table. */
export function EagerDeck(props: DeckProps): ReactNode {
  const { phase, ask } = props.laid.state;
  const sending = useLive(({ pending }) => pending[0]?.move as Move | undefined);
  const isHit = sending?.type === 'hit' && sending.ask === ask;
  return <Deck {...props} next={phase.is !== 'turn' ? undefined : isHit ? 'rising' : 'ready'} />;
}
