import { type ReactNode, useEffect } from 'react';
import { remember, useMemory } from '../device/memory.ts';
import { useWords } from '../words/words.ts';
import { useRoom } from './client.ts';

interface PersonalBestProps {
  /** Under which name the browser keeps it. */
  readonly record: string;
  readonly label: string;
  /** Lower is better. */
  readonly value: number;
  readonly format: (value: number) => string;
}

export function PersonalBest({ record, label, value, format }: PersonalBestProps): ReactNode {
  const w = useWords();
  const game = useRoom(({ id, match }) => `${id}-${match?.number}`);
  const best = useMemory(({ bests }) => bests[record]);
  const isBetter = !best || value < best.value;
  useEffect(() => {
    if (isBetter) remember({ bests: { ...useMemory.getState().bests, [record]: { value, game } } });
  }, [isBetter, record, value, game]);
  return (
    <p className="panel">
      <span className="display">
        {label} {format(value)}
      </span>
      {isBetter || best.game === game ? w.newBest : w.yourBest(format(best.value))}
    </p>
  );
}
