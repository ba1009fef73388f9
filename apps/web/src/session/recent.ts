import type { FeedItem } from '@flipnight/client/state';
import { useEffect, useState } from 'react';
import { useLive } from './client.ts';

/** The latest event of a kind, for a moment after it arrives. */
export function useRecent(test: (fed: FeedItem) => boolean, ms: number): FeedItem | undefined {
  const latest = useLive(({ feed }) => feed.findLast(test));
  const key = latest?.key;
  const [passed, setPassed] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(key), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return key === passed ? undefined : latest;
}
