import type { ReactNode } from 'react';
import { dayInWords, SHORT } from './dates.ts';
import { useRunWords } from './words/words.ts';

/** Any before these come up as those are finished. */
const LISTED = 3;

/** A button for each earlier day whose run can still be finished. */
export function Unfinished({
  days,
  onChoose,
}: {
  readonly days: readonly string[];
  onChoose(day: string): void;
}): ReactNode {
  const w = useRunWords();
  return days.slice(-LISTED).map((day) => (
    <button key={day} type="button" onClick={() => onChoose(day)}>
      {w.run.finish(dayInWords(day, w.tag, SHORT))}
    </button>
  ));
}
