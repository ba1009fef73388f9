import type { Advice, Choice } from '@flipnight/rules/cards/adviser/advise';
import { isSameChoice } from '@flipnight/rules/cards/adviser/thumb';
import { isSeat } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { vars } from '../../../ui/motion.ts';
import { cardName, useWords, type Words } from '../deck.ts';
import { unitOf } from './explaining.ts';
import css from './Options.module.css';
import { useCoachWords } from './words/words.ts';

/** Beside the one that was chosen. */
const MOST_SHOWN = 4;

export const choiceName = (choice: Choice, name: (seat: Seat) => string, w: Words): string =>
  typeof choice === 'string'
    ? w.table[choice]
    : isSeat(choice)
      ? `→ ${name(choice)}`
      : `${name(choice.seat)} · ${cardName(choice.card, w)}`;

interface OptionsProps {
  readonly advice: Advice;
  readonly chosen: Choice;
  readonly name: (seat: Seat) => string;
  readonly seat: Seat;
  readonly isAlone?: boolean;
}

/** What each choice was worth, the best first. */
export function Options({ advice, chosen, name, seat, isAlone = false }: OptionsProps): ReactNode {
  const w = useWords();
  const say = useCoachWords().coach;
  const unit = unitOf(isAlone, w);
  const most = isAlone ? Math.max(...advice.map(({ value }) => value)) : 1;
  const isClose = new Set(advice.slice(0, 2).map(({ value }) => unit.value(value))).size === 1;
  const label = isAlone ? say.roundsLeft : say.chanceAfter(name(seat));
  return (
    <div>
      <p className="soft">{label}</p>
      <ul className={css.options} aria-label={label}>
        {advice.map(({ choice, value }, rank) => {
          const isChosen = isSameChoice(choice, chosen);
          return (
            (rank < MOST_SHOWN || isChosen) && (
              <li
                key={JSON.stringify(choice)}
                className="row"
                data-best={rank === 0}
                style={vars({ share: value / most })}
              >
                <bdi className="clip display">{choiceName(choice, name, w)}</bdi>
                {rank === 0 && <span className="tag">{say.best}</span>}
                {isChosen && <span className="tag">{say.chosen}</span>}
                <b className="display">{unit[isClose ? 'exact' : 'value'](value)}</b>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
