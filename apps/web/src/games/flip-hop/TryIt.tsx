import { moveTile, TILE_SET, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import { type ReactNode, useState } from 'react';
import { createStore } from 'zustand';
import { Icon } from '../../ui/Icon.tsx';
import { Board } from './Board.tsx';
import { GESTURES, type Gesture, GesturePicture } from './GestureHints.tsx';
import css from './TryIt.module.css';
import { useWords } from './words/words.ts';

/** Spare tiles on which to try the three gestures. Nothing is sent, so nobody waits. */
export function TryIt({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const w = useWords();
  const [grid] = useState(() => createStore(() => TILE_SET));
  const [tried, setTried] = useState<readonly Gesture[]>([]);
  const next = GESTURES.find((gesture) => !tried.includes(gesture));
  function move(made: TileMove): boolean {
    grid.setState((before) => moveTile(before, made), true);
    const known = [...new Set([...tried, made.type])];
    setTried(known);
    if (known.length === GESTURES.length) onDone?.();
    return true;
  }
  return (
    <div className={css.tryIt}>
      <p className="row middle display" role="status">
        {next ? (
          <span aria-hidden="true">
            <GesturePicture gesture={next} />
          </span>
        ) : (
          <Icon name="tick" />
        )}
        {next ? w.hop.tryIt(tried.length + 1, w.hop.gestures[next]) : w.hop.tried}
      </p>
      <Board grid={grid} label={w.hop.spareTiles} onMove={move} />
    </div>
  );
}
