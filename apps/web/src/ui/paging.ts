import { useEffect, useState } from 'react';

/** Counts up every so often, for a screen that nobody touches. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((before) => before + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}

const PAGE_MS = 6000;

/** As much of a list as fits, turning its pages by itself. */
export function usePage<Entry>(list: readonly Entry[], size: number): readonly Entry[] {
  const page = useTicks(PAGE_MS) % Math.max(1, Math.ceil(list.length / size));
  return list.length <= size ? list : list.slice(page * size, (page + 1) * size);
}
