import type { Forfeit } from '@flipnight/rules/flip-hop/forfeits';
import type { Settings } from '@flipnight/rules/flip-hop/state';
import type { ReactNode } from 'react';
import { Strike } from '../../session/Strike.tsx';
import { OneFace } from './Faces.tsx';
import css from './ForfeitCard.module.css';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import { ForfeitSteps } from './ForfeitSteps.tsx';
import { forfeitWords } from './forfeit-words.ts';
import { useWords } from './words/words.ts';

export function ForfeitCard({
  forfeit,
  mode,
}: {
  readonly forfeit: Forfeit;
  readonly mode: Settings['forfeits'];
}): ReactNode {
  const { title, standIn } = forfeitWords(forfeit, mode, useWords());
  return (
    <span className={`row grow ${css.forfeit}`} data-part="forfeit">
      <ForfeitPicture kind={forfeit.kind} />
      <span className="grow">
        <bdi className="display">{title}</bdi>{' '}
        <small>
          <ForfeitSteps forfeit={forfeit} mode={mode} />
          {standIn}
        </small>
      </span>
      {forfeit.snail && <OneFace face={`${forfeit.snail}0`} />}
    </span>
  );
}

export const StrikeInvented = ({ forfeit }: { readonly forfeit: Forfeit }): ReactNode =>
  forfeit.kind === 'invented' && <Strike text={forfeit.text} />;
