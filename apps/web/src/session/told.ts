import type { FeedItem } from '@flipnight/client/state';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useClient, useRoom } from './client.ts';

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

/** Calls back with whatever has been added to a feed since the component was first drawn, or since a given key. */
export function useArrivals(
  feed: readonly FeedItem[],
  hear: (arrived: readonly FeedItem[]) => void,
  since = feed.at(-1)?.key ?? 0,
): void {
  const heard = useRef(since);
  const onArrival = useEffectEvent(hear);
  useEffect(() => {
    const arrived = feed.filter(({ key }) => key > heard.current);
    heard.current = arrived.at(-1)?.key ?? heard.current;
    if (arrived.length > 0) onArrival(arrived);
  }, [feed]);
}
