import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { afterFrame } from './motion.ts';

/** Adds its children so many to a frame, so that drawing a long list for the first time never holds up the page. */
export function Gradually({
  step,
  children,
}: {
  readonly step: number;
  readonly children: readonly ReactNode[];
}): ReactNode {
  const [shown, setShown] = useState(step);
  const { length } = children;
  useEffect(() => {
    if (shown < length) afterFrame(() => setShown(shown + step));
  }, [shown, length, step]);
  return children.slice(0, shown);
}
