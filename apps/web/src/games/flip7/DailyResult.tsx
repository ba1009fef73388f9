import type { Match } from '@flipnight/protocol/match/state';
import type { Judged } from '@flipnight/rules/cards/adviser/judge';
import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { BASE } from '../../device/address.ts';
import { dailyRoom, rememberOfDaily, streakOn, useDailyMemory } from '../../device/daily.ts';
import { useRoom } from '../../session/client.ts';
import { copy } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isBest } from './Decisions.tsx';
import { useWords } from './words/words.ts';

/** A day's room opens with its first try, so any later game in it is practice. */
const FIRST_TRY = 1;

interface DailyResultProps {
  readonly match: Match<State>;
  readonly date: string;
  readonly judged: readonly Judged[] | null;
}

export function DailyResult({ match: { number, state }, date, judged }: DailyResultProps): ReactNode {
  const w = useWords();
  const days = useDailyMemory((memory) => memory.days);
  const counts = useRoom(({ id }) => id === dailyRoom(date)) && number === FIRST_TRY;
  const rounds = state.rounds.length;
  useEffect(() => {
    if (counts && !days[date]) rememberOfDaily({ days: { ...days, [date]: { rounds } } });
  }, [counts, days, date, rounds]);
  const streak = w.daily.streak(streakOn(date, days));
  // The squares are for judgement, and are sorted: which rounds bust, or where a choice was hard, would help the next player.
  const right = judged?.filter(isBest).length ?? 0;
  const green = Math.round((10 * right) / Math.max(1, judged?.length ?? 0));
  const lines = [
    `${w.about.daily} · ${date}`,
    `${w.table.review.challenge} ${w.table.review.rounds(rounds)}`,
    ...(judged?.length
      ? [`${'🟩'.repeat(green)}${'⬜'.repeat(10 - green)}`, w.daily.judged(right, judged.length)]
      : []),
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
        disabled={!judged}
        onClick={() => copy([...lines, `${location.origin}${BASE}/daily`].join('\n'))}
      >
        <Icon name="copy" />
        {w.daily.copy}
      </button>
      <p className="soft">{w.daily.tomorrow}</p>
    </section>
  );
}
