import type { ReactNode } from 'react';
import { Suspense, useState } from 'react';
import { reveal } from './motion.ts';

/** A button, and what it unfolds, for the page to put where each belongs. Nothing is covered, so the main button stays in reach. */
export function useFold(
  label: string,
  children: ReactNode,
  className?: string,
): [button: ReactNode, content: ReactNode] {
  const [isOpen, setOpen] = useState(false);
  return [
    <button key="button" type="button" className={className} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {label}
    </button>,
    isOpen && (
      <section ref={reveal} className="stack" aria-label={label} style={{ scrollMarginBottom: '12rem' }}>
        <Suspense>{children}</Suspense>
      </section>
    ),
  ];
}
