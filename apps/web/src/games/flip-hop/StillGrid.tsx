import type { Grid } from '@flipnight/rules/flip-hop/tiles';
import { columnOf, facingOf, rowOf, snailOf } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode } from 'react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import css from './Faces.module.css';
import { snailsLoaded, stampOf } from './stamps.ts';

/** The space between two tiles, as a share of the grid. */
const GAP = 0.02;

function draw(canvas: HTMLCanvasElement, grid: Grid, size: number): void {
  if (canvas.width !== size) Object.assign(canvas, { width: size, height: size });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const tile = Math.ceil((size * (1 - 2 * GAP)) / 3);
  const middle = (third: number): number => Math.round((third * (size - tile)) / 2) + tile / 2;
  pen.clearRect(0, 0, size, size);
  grid.forEach((shown, cell) => {
    pen.translate(middle(columnOf(cell)), middle(rowOf(cell)));
    pen.rotate((facingOf(shown) * Math.PI) / 2);
    pen.drawImage(stampOf(snailOf(shown), tile), -tile / 2, -tile / 2);
    pen.resetTransform();
  });
}

/** A grid as one bitmap. As nine pictures each, rivals' grids cost a slow phone more than a frame for every move. */
export function StillGrid({ grid, label }: { readonly grid: Grid; readonly label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const pixels = Math.round((entry?.contentRect.width ?? 0) * devicePixelRatio);
      void snailsLoaded.then(() => setSize(pixels));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (canvas.current && size > 0) draw(canvas.current, grid, size);
  }, [grid, size]);
  return (
    <canvas ref={canvas} className={css.nine} data-part="nine" width={1} height={1} role="img" aria-label={label} />
  );
}
