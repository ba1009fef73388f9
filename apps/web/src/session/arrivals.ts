import type { FeedItem } from '@flipnight/client/state';
import { useEffect, useEffectEvent, useRef } from 'react';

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
