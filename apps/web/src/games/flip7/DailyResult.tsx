import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { BASE } from '../../device/address.ts';
import { dailyRoom, rememberOfDaily, streakOn, useDailyMemory } from '../../device/daily.ts';
import { useRoom } from '../../session/client.ts';
import { copy } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useOwnMarks } from '../cards/coach/asking.ts';
import type { PlayProps } from '../game.ts';
import { useWords } from './words/words.ts';

/** A day's room opens with its first try, so any later game in it is practice. */
const FIRST_TRY = 1;

export function DailyResult({ match, seat, date }: PlayProps<State> & { readonly date: string }): ReactNode {
  const { number, state } = match;
  const marks = useOwnMarks(match, seat);
  const w = useWords();
  const days = useDailyMemory((memory) => memory.days);
  const counts = useRoom(({ id }) => id === dailyRoom(date)) && number === FIRST_TRY;
  const rounds = state.rounds.length;
  useEffect(() => {
    if (counts && !days[date]) rememberOfDaily({ days: { ...days, [date]: { rounds } } });
  }, [counts, days, date, rounds]);
  const streak = w.daily.streak(streakOn(date, days));
  // The squares are for judgement, and are sorted: which rounds bust, or where a choice was hard, would help the next player.
  const { right = 0, all = 0 } = typeof marks === 'object' ? marks : {};
  const green = Math.round((10 * right) / Math.max(1, all));
  const lines = [
    `${w.about.daily} · ${date}`,
    `${w.table.review.challenge} ${w.table.review.rounds(rounds)}`,
    ...(all > 0 ? [`${'🟩'.repeat(green)}${'⬜'.repeat(10 - green)}`, w.daily.judged(right, all)] : []),
    counts ? streak : w.daily.practice,
  ];
  return (
    <section className="panel" aria-label={w.about.daily} style={{ textAlign: 'center' }}>
      <div className="display">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <button
        type="button"
        className="cream"
        disabled={marks === undefined}
        onClick={() => copy([...lines, `${location.origin}${BASE}/daily`].join('\n'))}
      >
        <Icon name="copy" />
        {w.daily.copy}
      </button>
      <p className="soft">{w.daily.tomorrow}</p>
    </section>
  );
}
