import type { RefObject } from 'react';
import { useEffect, useEffectEvent } from 'react';

/** The Latin letter on a key; on a layout that has none there, such as a Russian one, that of a QWERTY keyboard. */
export const letterOf = ({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string =>
  (/^[!-~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? key)).toLowerCase();

/** Letter keys for a game. They keep out of the way of typing, the browser's own shortcuts, and any dialog but their `owner`'s. */
export function useKeys(
  actions: Readonly<Record<string, (() => void) | null>>,
  owner?: RefObject<Element | null>,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
    const isCovered = [...document.querySelectorAll('dialog[open]')].some(
      (dialog) => !dialog.contains(owner?.current ?? null),
    );
    if (isTyping || isCovered || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    actions[letterOf(event)]?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
