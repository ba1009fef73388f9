import { useEffect, useState } from 'react';
import { type Happening, useLive } from '../connection/store.ts';

/** The latest happening of a kind, for a moment after it arrives. */
export function useRecent(test: (happening: Happening) => boolean, ms: number): Happening | undefined {
  const latest = useLive(({ feed }) => feed.findLast(test));
  const key = latest?.key;
  const [passed, setPassed] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(key), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return key === passed ? undefined : latest;
}
