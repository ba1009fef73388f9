import type { CSSProperties } from 'react';

const calm = matchMedia('(prefers-reduced-motion: reduce)');

export const isCalm = (): boolean => calm.matches;

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return calm.matches ? undefined : element?.animate(frames, { easing: 'ease-out', ...options });
}

/** Custom properties as a style: `vars({ turn: 2 })` sets `--turn`. */
export const vars = (values: Readonly<Record<string, string | number>>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));

/** Runs once the next frame has been drawn, so as not to hold it up. */
export const afterFrame = (run: () => void): void => void requestAnimationFrame(() => setTimeout(run));

/** As a ref: brings something into view as it appears. */
export const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });
