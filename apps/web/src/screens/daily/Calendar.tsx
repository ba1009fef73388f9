import { addDays } from '@flipnight/protocol/run/days';
import { range } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import type { Days } from '../../device/daily.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { dayInWords } from '../run/dates.ts';
import { useRunWords } from '../run/words/words.ts';
import css from './daily.module.css';

const SHOWN = 28;

interface CalendarProps {
  readonly days: Days;
  readonly today: string;
  readonly title: string;
  figure(value: number): string;
}

/** Four weeks, from Monday. They run across the ends of months, as a streak does. */
export function Calendar({ days, today, title, figure }: CalendarProps): ReactNode {
  const w = useRunWords();
  const [back, setBack] = useState(0);
  const toSunday = (7 - new Date(today).getUTCDay()) % 7;
  const first = addDays(today, toSunday + 1 - SHOWN * (back + 1));
  const shown = range(SHOWN).map((index) => addDays(first, index));
  const hasEarlier = Object.keys(days).some((day) => days[day] && day < first);
  const months = new Intl.DateTimeFormat(w.tag, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  return (
    <div>
      <div className={`row ${css.head}`}>
        <h3 className="grow">{title}</h3>
        {(hasEarlier || back > 0) && (
          <>
            <IconButton icon="back" label={w.daily.earlier} disabled={!hasEarlier} onClick={() => setBack(back + 1)} />
            <IconButton icon="next" label={w.daily.later} disabled={back === 0} onClick={() => setBack(back - 1)} />
          </>
        )}
      </div>
      <p className="soft">{months.formatRange(new Date(first), new Date(addDays(first, SHOWN - 1)))}</p>
      <div className={css.calendar} aria-hidden="true">
        {shown.slice(0, 7).map((day) => (
          <span key={day}>{dayInWords(day, w.tag, { weekday: 'narrow' })}</span>
        ))}
      </div>
      <ol className={`art display ${css.calendar}`} aria-label={w.daily.calendar}>
        {shown.map((day) => {
          const result = days[day];
          const told = result ? `${dayInWords(day, w.tag)}: ${figure(result.figure)}` : undefined;
          return (
            <li
              key={day}
              title={told}
              aria-label={told}
              aria-hidden={!told}
              data-played={Boolean(told)}
              data-today={day === today}
            >
              {Number(day.slice(-2))}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
