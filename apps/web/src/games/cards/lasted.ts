import { useEffect, useState } from 'react';

/** Whether a key has stayed the same for so long. Null never has. */
export function useHasLasted(key: string | null, ms: number): boolean {
  const [lasted, setLasted] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(setLasted, key === null ? 0 : ms, key);
    return () => clearTimeout(timer);
  }, [key, ms]);
  return key !== null && lasted === key;
}
