import type { ReactNode } from 'react';

interface ScrollerProps {
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A part of the page that scrolls by itself. */
export function Scroller({ label, children, ...rest }: ScrollerProps): ReactNode {
  return (
    <section
      {...rest}
      style={{ overflow: 'auto', position: 'relative' }}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
      tabIndex={0}
    >
      {children}
    </section>
  );
}
