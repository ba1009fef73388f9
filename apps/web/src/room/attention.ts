import type { Seat } from '@flipnight/rules/game';
import { useEffect } from 'react';
import { useLive } from '../connection/store.ts';
import type { GameView } from '../games.ts';
import { sound } from '../ui/sound.ts';

/** Plays each arrival's sound. A screen that is catching up plays only the last. */
export function useSounds(view: GameView, seat: Seat | null): void {
  useEffect(
    () =>
      useLive.subscribe(({ feed }, before) => {
        if (feed === before.feed) return;
        const heard = before.feed.at(-1)?.key ?? 0;
        const cues = feed
          .filter(({ key }) => key > heard)
          .map(({ event }) =>
            event.type === 'finished' ? 'win' : event.type === 'played' ? view.cue(event.event, seat) : null,
          );
        const cue = cues.findLast(Boolean);
        if (cue) sound(cue);
      }),
    [view, seat],
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Flipnight`;
    return () => {
      document.title = 'Flipnight';
    };
  }, [title]);
}

/** The browser lets go of the lock whenever the page is hidden, and has none at all on plain HTTP. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
