import type { Seat } from '@flipnight/rules/game';
import { useEffect } from 'react';
import type { GameView } from '../../games/game.ts';
import { useClient } from '../../session/client.ts';
import { ACTIVATIONS } from '../../ui/audio.ts';
import { sound } from '../../ui/sound.ts';

/** Plays each arrival's sound. A screen that is catching up plays only the last. */
export function useSounds(view: GameView, seat: Seat | null): void {
  const { store } = useClient();
  useEffect(
    () =>
      store.subscribe(({ feed }, before) => {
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
    [store, view, seat],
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
    for (const type of WAKE_LOCK_CHANCES) document.addEventListener(type, hold, true);
    return () => {
      for (const type of WAKE_LOCK_CHANCES) document.removeEventListener(type, hold, true);
      lock?.then((held) => held.release(), lost);
    };
  }, []);
}
