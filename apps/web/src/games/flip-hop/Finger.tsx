import { columnOf, rowOf, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import type { CSSProperties, ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import css from './Finger.module.css';

/** Where a ghost finger goes for a move, in tiles from the board's corner. */
function pathOf(move: TileMove): CSSProperties {
  const within = move.type === 'flip' ? 0.86 : 0.5;
  const to = move.type === 'swap' ? move.with : move.cell;
  return vars({
    x: columnOf(move.cell) + within,
    y: rowOf(move.cell) + within,
    dx: columnOf(to) - columnOf(move.cell),
    dy: rowOf(to) - rowOf(move.cell),
  });
}

/** Shows a move on a board, over and over. */
export function Finger({ move }: { readonly move: TileMove }): ReactNode {
  return (
    <span className={css.finger} style={pathOf(move)} data-part="finger" aria-hidden="true">
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M8 15V3a2 2 0 0 1 4 0v7a2 2 0 0 1 3.3.7 2 2 0 0 1 3 .8 2 2 0 0 1 2.7 1.7V17a6 6 0 0 1-11 3l-5-5.5a1.8 1.8 0 0 1 2.7-2z" />
      </svg>
    </span>
  );
}
