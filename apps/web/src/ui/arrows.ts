import { useEffect } from 'react';

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Moves the focus with the arrows, for a television's remote, which has no Tab. */
export function useArrowFocus(isOn = true): void {
  useEffect(() => {
    if (!isOn) return;
    function move(event: KeyboardEvent): void {
      const { key, target, defaultPrevented, altKey, metaKey } = event;
      const step = STEPS[key];
      // A text field keeps left and right, and a list of choices too.
      const isSideways =
        /Left|Right/.test(key) && target instanceof Element && target.matches('input:not([type=checkbox]), select');
      if (!step || isSideways || defaultPrevented || altKey || metaKey) return;
      const within = document.querySelector('dialog[open]') ?? document;
      const stops = [...within.querySelectorAll<HTMLElement>('a[href], :is(button, input, select):enabled')].filter(
        ({ offsetWidth }) => offsetWidth > 0,
      );
      const from = stops.indexOf(document.activeElement as HTMLElement);
      const next = stops[from < 0 ? 0 : from + step];
      if (!next) return;
      event.preventDefault();
      next.focus();
    }
    addEventListener('keydown', move);
    return () => removeEventListener('keydown', move);
  }, [isOn]);
}
