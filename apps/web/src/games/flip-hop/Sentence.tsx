import type { Player } from '@flipnight/protocol/people/state';
import type { Held, Settings } from '@flipnight/rules/flip-hop/state';
import { type ReactNode, useEffect } from 'react';
import { useMemory } from '../../device/memory.ts';
import { Name } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { speak } from '../../ui/speech.ts';
import { ForfeitCard } from './ForfeitCard.tsx';
import { useIsFamilyNight } from './ForfeitSteps.tsx';
import { forfeitInFull } from './forfeit-words.ts';
import css from './Sentence.module.css';
import { useWords } from './words/words.ts';

export function Sentence({
  player,
  held,
  mode,
  isMine,
  hasWon,
}: {
  readonly hasWon: boolean;
  readonly isMine: boolean;
  readonly player: Player;
  readonly held: Held;
  readonly mode: Settings['forfeits'];
}): ReactNode {
  const w = useWords();
  const said = forfeitInFull(held.forfeit, mode, w);
  const isReadOut = useIsFamilyNight() && isMine;
  useEffect(() => {
    if (isReadOut && !useMemory.getState().muted) speak(said, w.tag);
  }, [isReadOut, said, w.tag]);
  return (
    <div className={css.sentence}>
      <div className={css.victim}>
        <Character of={player} mood="bust" />
        <Name of={player} />
        <p className="soft">{hasWon ? w.hop.forWinning : w.hop.forMissing}</p>
        <p className="soft">{held.round === null ? w.hop.permanent : w.hop.temporary}</p>
      </div>
      <div className={`art ${css.dealt}`}>
        <ForfeitCard forfeit={held.forfeit} mode={mode} />
      </div>
    </div>
  );
}
