import type { Player } from '@flipnight/protocol/people/state';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { useWords } from '../words/words.ts';
import { Name } from './Avatar.tsx';
import { Character } from './Character.tsx';
import { CountUp } from './CountUp.tsx';
import { isCalm, vars } from './motion.ts';
import css from './Standings.module.css';

export interface Standing {
  readonly player: Player;
  readonly before: number;
  readonly after: number;
  readonly note?: string;
}

/** The figures count up, and then the rows trade places. */
const REORDER_MS = 1100;

interface StandingsProps {
  readonly label: string;
  readonly entries: readonly Standing[];
  readonly columns: number;
}

export function Standings({ label, entries, columns }: StandingsProps): ReactNode {
  const w = useWords();
  const [isSettled, setSettled] = useState(isCalm);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), REORDER_MS);
    return () => clearTimeout(timer);
  }, []);
  const rows = Math.ceil(entries.length / columns);
  const ranked = entries.toSorted((a, b) => b.after - a.after);
  const order = isSettled ? ranked : ranked.toSorted((a, b) => b.before - a.before);
  const value = (entry: Standing): number => (isSettled ? entry.after : entry.before);
  return (
    <ol className={css.standings} data-part="standings" aria-label={label} style={vars({ rows, columns })}>
      {ranked.map((entry) => {
        const { player, before, after, note } = entry;
        const slot = order.indexOf(entry);
        const place = 1 + entries.filter((other) => value(other) > value(entry)).length;
        return (
          <li
            key={player.id}
            className="display"
            data-first={place === 1}
            style={vars({ row: slot % rows, column: Math.floor(slot / rows) })}
          >
            <span className={css.place}>{place}</span>
            <Character of={player} mood={after === before ? 'calm' : place === 1 ? 'joy' : 'smug'} />
            <Name of={player} />
            <span className={css.gain}>{note ?? `${after < before ? '' : '+'}${w.figure(after - before)}`}</span>
            <span className={css.total}>
              <CountUp from={before} value={after} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
