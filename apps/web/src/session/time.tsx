import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useWords } from '../words/words.ts';
import { useClient, useRoom } from './client.ts';

const TICK_MS = 100;

/** Something worked out from the game's clock. The component draws again only when that changes. */
export function useFromClock<Value extends number | boolean | string>(read: () => Value): Value {
  const [, redraw] = useState(0);
  const value = read();
  const check = useEffectEvent(() => read() !== value && redraw((count) => count + 1));
  useEffect(() => {
    const timer = setInterval(() => check(), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return value;
}

/** Whether a time on the game's clock is still to come. The component draws again just as it does. */
export function useIsBefore(until: number | undefined): boolean {
  const { gameNow } = useClient();
  // A replay that has been stopped shows how its frame ends.
  const isRunning = useRoom(({ match }) => match?.clock.is === 'running');
  const [, redraw] = useState(0);
  const left = isRunning && until !== undefined ? until - gameNow() : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), left + 1);
    return () => clearTimeout(timer);
  }, [left]);
  return left > 0;
}

const URGENT_SECONDS = 5;

export const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function Countdown({ until }: { readonly until: number }): ReactNode {
  const { gameNow } = useClient();
  const w = useWords();
  const seconds = useFromClock(() => Math.max(0, Math.ceil((until - gameNow()) / 1000)));
  return (
    <span
      className="tag display"
      role="timer"
      aria-label={w.timeLeft}
      style={seconds <= URGENT_SECONDS ? { background: 'var(--red)' } : undefined}
    >
      {clockFace(seconds)}
    </span>
  );
}
