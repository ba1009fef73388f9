import type { RefObject } from 'react';
import { useEffect, useRef } from 'react';
import { isCalm } from '../../ui/motion.ts';
import { tune } from './music.ts';

/** Half a beat of the game's tune. The animated dance in `Faces.module.css` keeps the same time. */
const POSE_MS = 30_000 / tune.beatsAMinute;
const POSES = 4;

/**
 * Steps a board's snails through their poses, like a flip book. A running animation would keep a slow phone drawing
 * every frame, and each tap waiting behind one. Gives the way to put the next pose off, for the same reason.
 */
export function useBeat(board: RefObject<HTMLElement | null>, isDancing: boolean): () => void {
  const putOffAt = useRef(0);
  useEffect(() => {
    const floor = board.current;
    if (!floor || !isDancing) return;
    let pose = 0;
    let timer = setTimeout(step, POSE_MS);
    function step(): void {
      const left = putOffAt.current + POSE_MS - performance.now();
      if (left <= 0) floor?.setAttribute('data-beat', String(isCalm() ? 0 : ++pose % POSES));
      timer = setTimeout(step, left > 0 ? left : POSE_MS);
    }
    floor.setAttribute('data-beat', '0');
    return () => {
      clearTimeout(timer);
      floor.removeAttribute('data-beat');
    };
  }, [board, isDancing]);
  return () => {
    putOffAt.current = performance.now();
  };
}
