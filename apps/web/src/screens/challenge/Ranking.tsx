import type { Board, Standing } from '@flipnight/protocol/challenge/view';
import { type ReactNode, useState } from 'react';
import { useRivals } from '../../session/ghosts.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { vars } from '../../ui/motion.ts';
import { useTelling } from '../run/RunFrame.tsx';
import { useRunWords } from '../run/words/words.ts';
import { Comparison } from './Comparison.tsx';
import css from './challenge.module.css';
import type { ChallengeProps } from './following.ts';

export function Ranking({ view, board }: ChallengeProps & { readonly board: Board }): ReactNode {
  const w = useRunWords();
  const say = useTelling(view.game);
  const rival = useRivals();
  const [chosen, choose] = useState<Standing | null>(null);
  const { lines, par } = board;
  return (
    <>
      <ol className={css.ranking} aria-label={w.challenge.results}>
        {lines.map((line, index) => (
          <li key={line.person} style={vars({ later: Math.min(8, lines.length) - Math.min(8, index + 1) })}>
            <button type="button" data-mine={line.person === view.you} onClick={() => choose(line)}>
              <b data-place={line.place}>{line.place}</b>
              <Who of={rival(line.person)} />
              <span className={css.result}>
                {say.result(line.splits)}
                {par && <small>{say.againstPar(line.splits, par)}</small>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="soft">
        {lines.length === 0 ? w.challenge.nobody : `${par ? w.run.parIs(say.result(par)) : ''} ${w.challenge.tap}`}
      </p>
      {chosen && (
        <Dialog title={nameOf(rival(chosen.person), w)} onClose={() => choose(null)}>
          <Comparison view={view} board={board} line={chosen} />
        </Dialog>
      )}
    </>
  );
}
