import { memo, type ReactNode } from 'react';
import css from './GestureHints.module.css';
import { useWords } from './words/words.ts';

export type Gesture = 'swap' | 'rotate' | 'flip';
const GESTURES: readonly Gesture[] = ['swap', 'rotate', 'flip'];

const finger = (x: number, y: number): ReactNode => (
  <circle cx={x} cy={y} r="4" fill="var(--accent)" stroke="var(--night)" strokeWidth="1.5" />
);

const DRAWINGS: Record<Gesture, ReactNode> = {
  swap: (
    <>
      <path d="M1 11h15v15H1zM24 11h15v15H24zM9 7q11-9 22 0m0-5v5h-5" />
      {finger(9, 19)}
    </>
  ),
  rotate: (
    <>
      <path d="M10 9h18v18H10zM24 3q11 1 11 12m-4-3l4 4 3-4" />
      {finger(19, 18)}
    </>
  ),
  flip: (
    <>
      <path d="M8 3h24v14L22 27H8zM32 17H22v10" />
      {finger(29, 24)}
    </>
  ),
};

export function GesturePicture({ gesture }: { readonly gesture: Gesture }): ReactNode {
  return (
    <svg className={`icon ${css.gesture}`} viewBox="0 0 40 30" role="img" aria-label={useWords().hop.gestures[gesture]}>
      {DRAWINGS[gesture]}
    </svg>
  );
}

/** The three gestures as pictures, which need no reading. */
export const GestureHints = memo(function GestureHints(): ReactNode {
  return (
    <div className={`row ${css.hints}`}>
      {GESTURES.map((gesture) => (
        <GesturePicture key={gesture} gesture={gesture} />
      ))}
    </div>
  );
});
