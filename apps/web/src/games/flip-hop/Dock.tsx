import type { Player } from '@flipnight/protocol/people/state';
import type { State } from '@flipnight/rules/flip-hop/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Tip, useTip } from '../../session/Tip.tsx';
import css from './Dock.module.css';
import { Sentence } from './Sentence.tsx';
import { Voting } from './Voting.tsx';
import { useWords } from './words/words.ts';

export const isInDock = ({ phase }: State): boolean => phase.is === 'vote' || phase.is === 'sentence';

interface DockProps {
  readonly state: State;
  readonly players: readonly Player[];
  readonly seat: Seat | null;
  readonly isUntouched?: boolean;
}

/** A forfeit being chosen or dealt, which takes the whole floor. */
export function Dock({ state, players, seat, isUntouched }: DockProps): ReactNode {
  const { phase, settings } = state;
  const w = useWords();
  const tip = useTip(seat === null ? null : { id: 'forfeit', text: w.hop.tip });
  return (
    <div className={css.dock} data-part="dock">
      <Tip text={tip} />
      {phase.is === 'vote' && (
        <Voting key={seat} state={state} vote={phase} seat={seat} players={players} isUntouched={isUntouched} />
      )}
      {phase.is === 'sentence' && (
        <Sentence
          player={item(players, phase.seat)}
          held={phase.held}
          mode={settings.forfeits}
          isMine={phase.seat === seat}
          hasWon={state.verdicts.at(-1)?.outcome === 'match'}
        />
      )}
    </div>
  );
}
