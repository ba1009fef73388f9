import type { Cell, Grid } from '@flipnight/rules/flip-hop/tiles';
import { columnOf, pairOf, rowOf } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import { FaceArt, Mark } from './Faces.tsx';
import css from './SlidingGrid.module.css';

interface SlidingGridProps {
  readonly grid: Grid;
  readonly label: string;
  /** These are dimmed, and with `isMarked` crossed too. */
  readonly wrong: readonly Cell[];
  readonly isMarked?: boolean;
  readonly lit?: readonly Cell[];
}

/** A grid whose tiles slide from each picture of it to the next. */
export function SlidingGrid({ grid, label, wrong, isMarked, lit }: SlidingGridProps): ReactNode {
  // In an order of their own, so that each tile stays one element.
  const tiles = grid
    .map((tile, cell) => ({ tile, cell, pair: pairOf(tile) }))
    .sort((a, b) => a.pair.localeCompare(b.pair));
  return (
    <div className={`art ${css.frame}`} data-part="sliding" role="img" aria-label={label}>
      {tiles.map(({ tile, cell, pair }) => (
        <span
          key={pair}
          data-right={!wrong.includes(cell)}
          data-lit={lit?.includes(cell)}
          style={vars({ x: columnOf(cell), y: rowOf(cell) })}
        >
          <FaceArt shown={tile} />
          {isMarked && wrong.includes(cell) && <Mark cell={0} wrong />}
        </span>
      ))}
    </div>
  );
}
