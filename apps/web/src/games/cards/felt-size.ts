import type { RefObject } from 'react';
import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Felt } from './layout.ts';
import { enlargementOf } from './seat-box.ts';

const LEAST_TEXT = 12;
const LEAST_FINE = 8.5;

function measure({ clientWidth: width, clientHeight: height }: HTMLElement): Felt | null {
  const root = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  // A television is read from across the room.
  const isBig = root.dataset.big === 'true';
  const least = isBig ? rem : Math.max(LEAST_TEXT * enlargementOf(rem) ** 0.6, Math.min(width, height) / 48);
  return width > 0 && height > 0 ? { width, height, rem, least, fine: isBig ? rem : LEAST_FINE } : null;
}

/** The room that an element has. It is drawn again within the frame in which that changes. */
export function useFeltSize(ref: RefObject<HTMLElement | null>): Felt | null {
  const [size, setSize] = useState<Felt | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function update(): void {
      const now = element && measure(element);
      setSize((was) => (JSON.stringify(was) === JSON.stringify(now) ? was : now));
    }
    update();
    const observer = new ResizeObserver(() => flushSync(update));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
