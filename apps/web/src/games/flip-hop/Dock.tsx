import type { Player } from '@flipnight/protocol/room';
import type { State } from '@flipnight/rules/flip-hop/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Sentence, Voting } from './Voting.tsx';

/** A forfeit being chosen or dealt, which takes the whole floor. Null at any other time. */
export function dockOf(state: State, players: readonly Player[], seat: Seat | null, isUntouched = false): ReactNode {
  const { phase, settings } = state;
  if (phase.is === 'vote')
    return <Voting key={seat} state={state} vote={phase} seat={seat} players={players} isUntouched={isUntouched} />;
  return phase.is === 'sentence' ? (
    <Sentence player={item(players, phase.seat)} held={phase.held} mode={settings.forfeits} />
  ) : null;
}
