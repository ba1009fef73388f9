import type { RefObject } from 'react';
import { useEffect } from 'react';
import { isCalm } from '../../ui/motion.ts';

/** Half a beat of the game's tune. */
const POSE_MS = 259;
const POSES = 4;

/**
 * Steps a board's snails through their poses, like a flip book. A running animation would keep a slow phone drawing
 * every frame, and each tap waiting behind one. A touch puts the next pose off, for the same reason.
 */
export function useBeat(board: RefObject<HTMLElement | null>, isDancing: boolean): void {
  useEffect(() => {
    const floor = board.current;
    if (!floor || !isDancing) return;
    let pose = 0;
    let timer: number | undefined;
    const step = (): void => floor.setAttribute('data-beat', String(isCalm() ? 0 : ++pose % POSES));
    function countIn(): void {
      clearInterval(timer);
      timer = window.setInterval(step, POSE_MS);
    }
    floor.setAttribute('data-beat', '0');
    countIn();
    floor.addEventListener('pointerdown', countIn);
    return () => {
      clearInterval(timer);
      floor.removeEventListener('pointerdown', countIn);
      floor.removeAttribute('data-beat');
    };
  }, [board, isDancing]);
}
