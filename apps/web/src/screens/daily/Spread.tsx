import { median, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import type { Days } from '../../device/daily.ts';
import type { RunWords } from '../../games/game.ts';
import { vars } from '../../ui/motion.ts';
import { useRunWords } from '../run/words/words.ts';
import css from './daily.module.css';

const BARS = 7;

/** How often each result has come. The first bar and the last take in whatever lies beyond them. */
export function Spread({
  days,
  own,
  say,
}: {
  readonly days: Days;
  readonly own: number;
  readonly say: RunWords;
}): ReactNode {
  const w = useRunWords();
  const steps = Object.values(days).flatMap((day) => (day ? Math.ceil(day.figure / say.step) : []));
  const first = Math.max(1, Math.round(median(steps)) - (BARS >> 1));
  const barOf = (step: number): number => Math.max(0, Math.min(BARS - 1, step - first));
  const counts = range(BARS).map((bar) => steps.filter((step) => barOf(step) === bar).length);
  const labelOf = (bar: number): string =>
    bar === BARS - 1
      ? `>${say.split((first + bar - 1) * say.step)}`
      : `${bar === 0 || say.step > 1 ? '≤' : ''}${say.split((first + bar) * say.step)}`;
  return (
    <table className={css.spread}>
      <caption className="soft">{w.daily.spread(steps.length)}</caption>
      <tbody>
        {range(BARS).map((bar) => (
          <tr key={bar}>
            <th scope="row">{labelOf(bar)}</th>
            <td>
              <b
                className="art display"
                data-own={bar === barOf(Math.ceil(own / say.step))}
                data-none={!counts[bar]}
                style={vars({ share: (counts[bar] ?? 0) / Math.max(...counts) })}
              >
                {counts[bar]}
              </b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
