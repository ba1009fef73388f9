import { useEffect } from 'react';
import { ACTIVATIONS } from '../../ui/audio.ts';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Flipnight`;
    return () => {
      document.title = 'Flipnight';
    };
  }, [title]);
}

const WAKE_LOCK_CHANCES = ['visibilitychange', ...ACTIVATIONS];

/** Browsers let go of the lock when the page is hidden, and have none on plain HTTP. Safari gives it only after a tap. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel> | undefined;
    const lost = (): void => {
      lock = undefined;
    };
    const hold = (): void => {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock?.request('screen');
      lock?.then((held) => held.addEventListener('release', lost), lost);
    };
    hold();
    for (const type of WAKE_LOCK_CHANCES) addEventListener(type, hold, true);
    return () => {
      for (const type of WAKE_LOCK_CHANCES) removeEventListener(type, hold, true);
      lock?.then((held) => held.release(), lost);
    };
  }, []);
}
