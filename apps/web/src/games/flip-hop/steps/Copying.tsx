import type { Level, Picture } from '@flipnight/rules/flip-hop/levels';
import { cellsIn, hintFor, isAllowed, stillWrong } from '@flipnight/rules/flip-hop/levels';
import { moveTile, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createStore, useStore } from 'zustand';
import { vars } from '../../../ui/motion.ts';
import { sound } from '../../../ui/sound.ts';
import { Board } from '../Board.tsx';
import { OneFace } from '../Faces.tsx';
import { Finger } from '../Finger.tsx';
import { HOP_SOUNDS } from '../sounds.ts';
import { useWords } from '../words/words.ts';
import css from './Copying.module.css';

/** A child who has done nothing for this long is shown a move. */
const STUCK_MS = 6000;
const DANCE_MS = 1400;

interface CopyingProps {
  readonly level: Level;
  readonly picture: Picture;
  /** The finger shows the first move at once. */
  readonly isLed: boolean;
  readonly onMade: () => void;
}

/** One picture to copy. There is no clock, no claim and no way to lose. */
export function Copying({ level, picture, isLed, onMade }: CopyingProps): ReactNode {
  const w = useWords();
  const [tiles] = useState(() => createStore(() => picture.start));
  const grid = useStore(tiles);
  const [stuckOn, setStuckOn] = useState(isLed ? grid : null);
  const hint = hintFor(grid, picture);
  const isMade = hint === null;
  const made = useEffectEvent(onMade);
  useEffect(() => {
    sound(isMade ? HOP_SOUNDS.cheer : HOP_SOUNDS.tile);
    const timer = isMade ? setTimeout(made, DANCE_MS) : setTimeout(() => setStuckOn(grid), STUCK_MS);
    return () => clearTimeout(timer);
  }, [grid, isMade]);

  function move(tapped: TileMove): boolean {
    // Where a tile can only be flipped, a tap anywhere on it will do.
    const wished: TileMove =
      tapped.type === 'rotate' && !isAllowed(level, tapped) ? { type: 'flip', cell: tapped.cell } : tapped;
    const isTaken = isAllowed(level, wished);
    if (isTaken) tiles.setState(moveTile(grid, wished), true);
    else setStuckOn(grid);
    return isTaken;
  }
  const { columns, rows, gestures } = level;
  const wrong = stillWrong(grid, picture);
  const right = cellsIn(level).filter((cell) => !wrong.includes(cell));
  return (
    <div className={css.copying} style={vars({ columns, rows })} data-dancing={isMade}>
      <fieldset className={`art ${css.picture}`} aria-label={w.hop.objective}>
        {cellsIn(level).map((cell) => (
          <OneFace key={cell} face={item(picture.goal, cell)} />
        ))}
      </fieldset>
      <div
        className={css.tiles}
        data-columns={columns}
        data-rows={rows}
        data-flips={gestures.includes('flip')}
        data-turns={gestures.includes('rotate')}
      >
        <Board
          grid={tiles}
          label={w.hop.yourSnails}
          onMove={isMade ? null : move}
          picksOn={(tap) => gestures.includes('swap') && !isAllowed(level, tap)}
          flags={Object.fromEntries(right.map((cell) => [cell, 'given']))}
        >
          {hint && stuckOn === grid && <Finger move={hint} />}
        </Board>
      </div>
    </div>
  );
}
