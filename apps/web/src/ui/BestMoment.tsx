import type { ReactNode } from 'react';
import { usePartyWords } from '../words/party/words.ts';
import css from './BestMoment.module.css';

/** A game's best moment: a small picture, which the line beside it says in words. */
export function BestMoment({ line, children }: { readonly line: string; readonly children: ReactNode }): ReactNode {
  const w = usePartyWords();
  return (
    <section className={`panel ${css.moment}`} data-part="moment" aria-label={w.ending.bestMoment}>
      <div className={css.picture} aria-hidden="true">
        {children}
      </div>
      <div className="grow">
        <h3>{w.ending.bestMoment}</h3>
        <p>{line}</p>
      </div>
    </section>
  );
}
