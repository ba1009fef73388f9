import type { Inside } from '@flipnight/protocol/challenge/view';
import { pointsFor } from '@flipnight/protocol/night/scoreboard';
import type { ReactNode } from 'react';
import { useRivals } from '../../session/ghosts.ts';
import { Who } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { dayInWords } from '../run/dates.ts';
import { useRunWords } from '../run/words/words.ts';
import css from './challenge.module.css';
import type { ChallengeProps } from './following.ts';

export function Week({
  view,
  challenge,
  week,
}: ChallengeProps & { readonly week: NonNullable<Inside['week']> }): ReactNode {
  const w = useRunWords();
  const say = w.challenge;
  const rival = useRivals();
  return (
    <section className={`panel ${css.week}`}>
      <div>
        <h3>{say.week}</h3>
        <p className={`display ${css.streak}`}>{say.streak(week.streak)}</p>
      </div>
      <Scroller label={say.week}>
        <table className="figures">
          <thead>
            <tr>
              <th scope="col">{w.player}</th>
              {week.days.map((day, index) => (
                <th key={day} scope="col">
                  <button
                    type="button"
                    aria-label={dayInWords(day, w.tag)}
                    disabled={day !== view.today && week.lines.every(({ places }) => !places[index])}
                    aria-pressed={day === view.day}
                    onClick={() => challenge.showDay(day === view.today ? undefined : day)}
                  >
                    {dayInWords(day, w.tag, { weekday: 'narrow' })}
                  </button>
                </th>
              ))}
              <th scope="col">
                <span className="unseen">{say.points}</span>
                <Icon name="cup" />
              </th>
            </tr>
          </thead>
          <tbody>
            {week.lines.map(({ person, places, points }) => (
              <tr key={person}>
                <th scope="row">
                  <Who of={rival(person)} />
                </th>
                {week.days.map((day, index) => (
                  <td key={day} data-place={places[index]}>
                    {places[index] ? pointsFor(places[index]) : '·'}
                  </td>
                ))}
                <td className="display">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="soft">{say.weekKey}</p>
    </section>
  );
}
