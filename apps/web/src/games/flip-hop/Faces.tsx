import { type Cell, type Face, facingOf, snailOf, type Tile } from '@flipnight/rules/flip-hop/tiles';
import { CHECK_MS } from '@flipnight/rules/flip-hop/timings';
import { item, range } from '@flipnight/rules/lists';
import { memo, type ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import css from './Faces.module.css';
import { useWords, type Words } from './words/words.ts';
import './snails.css';

export const NINE = range(9);

export const faceName = (shown: Face | Tile, w: Words): string =>
  w.hop.face(w.hop.snails[snailOf(shown)], facingOf(shown));

export const turnOf = (shown: Face | Tile): string => `rotate(${facingOf(shown) * 90}deg)`;

export const FaceArt = memo(function FaceArt({ shown }: { readonly shown: Face | Tile }): ReactNode {
  return (
    <span className={css.face} data-part="face" data-snail={snailOf(shown)} style={{ transform: turnOf(shown) }} />
  );
});

/** A tick or a cross on a cell. They appear one after another. */
export function Mark({ cell, wrong }: { readonly cell: Cell; readonly wrong: boolean }): ReactNode {
  return (
    <span className={css.mark} data-wrong={wrong} style={vars({ cell, each: `${CHECK_MS}ms` })} aria-hidden="true">
      {wrong ? '✕' : '✓'}
    </span>
  );
}

interface FacesProps {
  readonly faces: readonly (Face | Tile)[];
  readonly label: string;
  /** Marks every cell, as right or wrong. */
  readonly wrong?: readonly Cell[];
  readonly lit?: readonly Cell[];
}

/** Nine faces as one picture. */
export function Faces({ faces, label, wrong, lit }: FacesProps): ReactNode {
  return (
    <div className={`art ${css.nine}`} data-part="nine" role="img" aria-label={label}>
      {NINE.map((cell) => (
        <span key={cell} className={css.cell} data-part="cell" data-lit={lit?.includes(cell)}>
          <FaceArt shown={item(faces, cell)} />
          {wrong && <Mark cell={cell} wrong={wrong.includes(cell)} />}
        </span>
      ))}
    </div>
  );
}

export function OneFace({ face, dances }: { readonly face: Face | Tile; readonly dances?: boolean }): ReactNode {
  return (
    <span
      className={css.oneFace}
      data-part="one-face"
      data-dancing={dances}
      role="img"
      aria-label={faceName(face, useWords())}
    >
      <FaceArt shown={face} />
    </span>
  );
}
