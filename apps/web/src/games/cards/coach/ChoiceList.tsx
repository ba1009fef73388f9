import type { Player } from '@flipnight/protocol/people/state';
import { isAlone } from '@flipnight/rules/cards/adviser/advise';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useDeck, useWords } from '../deck.ts';
import { briefNames } from '../names.ts';
import css from './Analysis.module.css';
import type { SeatReview } from './analyst.ts';
import { unitOf } from './explaining.ts';
import { choiceName } from './Options.tsx';
import { useCoachWords } from './words/words.ts';

/** Every choice that counted, folded away. */
export function ChoiceList({
  review,
  players,
}: {
  readonly review: SeatReview;
  readonly players: readonly Player[];
}): ReactNode {
  const w = useWords();
  const { scoring } = useDeck();
  const say = useCoachWords().coach;
  const name = briefNames(players, w);
  return (
    review.choices.length > 0 && (
      <details className="panel">
        <summary className="display">{say.everyChoice}</summary>
        <table className={`figures ${css.choices}`}>
          <thead>
            <tr>
              {say.columns.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {review.choices.map(({ at, state, seat, choice, advice, loss, isBest }) => (
              <tr key={at}>
                <th scope="row">{state.round}</th>
                <td>{w.figure(scoring.score(item(state.hands, seat), state.settings))}</td>
                <td>{choiceName(choice, name, w)}</td>
                <td>{isBest ? '✓' : choiceName(item(advice, 0).choice, name, w)}</td>
                <td className="display">{isBest || unitOf(isAlone(state), w).change(isAlone(state) ? loss : -loss)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="soft">{say.obvious(review.obvious)}</p>
      </details>
    )
  );
}
