import { useEffect, useEffectEvent, useState } from 'react';

/** What some work resolves to, and undefined until then. The work is done again for each new key, and never for null. */
export function useAwaited<Value>(key: string | null, work: () => Promise<Value>): Value | undefined {
  const [done, setDone] = useState<{ readonly key: string; readonly value: Value }>();
  const begin = useEffectEvent(work);
  useEffect(() => {
    let isWanted = true;
    if (key !== null) void begin().then((value) => isWanted && setDone({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return done?.key === key ? done.value : undefined;
}
