import type { Profile } from '@flipnight/protocol/people/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { memo } from 'react';
import { colourOf } from './Avatar.tsx';
import { BODIES } from './bodies.ts';
import css from './Character.module.css';
import { INK } from './ink.ts';

export type Mood = 'calm' | 'keen' | 'nervous' | 'smug' | 'frozen' | 'bust' | 'joy';

const EYES = (
  <>
    <path
      d="M9 19a5 5.5 0 1 0 10 0 5 5.5 0 1 0-10 0M21 19a5 5.5 0 1 0 10 0 5 5.5 0 1 0-10 0"
      fill="#fff"
      strokeWidth="1.2"
    />
    <path d="M15 19.5v.5M25 19.5v.5" strokeWidth="4" />
  </>
);

const FACES: Record<Mood, ReactNode> = {
  calm: (
    <>
      {EYES}
      <path d="M16 29q4 3.5 8 0" />
    </>
  ),
  keen: (
    <>
      {EYES}
      <path d="M9 11l8 2M31 11l-8 2M16 28.5h8q-4 7-8 0z" />
    </>
  ),
  nervous: (
    <>
      {EYES}
      <path d="M9 13l7-3M31 13l-7-3M13 31l3.5-2 3.5 2 3.5-2 3.5 2" />
      <path d="M35 7q5 7 0 8-5-1 0-8z" fill="#b9ecff" strokeWidth="1" />
    </>
  ),
  smug: (
    <>
      <path d="M8 16h24l-2 7h-7l-3-4-3 4h-7z" fill={INK} />
      <path d="M16 30q7 2 10-3" />
    </>
  ),
  frozen: (
    <>
      <path d="M11 17l6 3-6 2M29 17l-6 3 6 2" />
      <path d="M13 27h14v5H13zM18 27v5M22 27v5" fill="#fff" strokeWidth="1.2" />
    </>
  ),
  bust: <path d="M11 16l6 6M17 16l-6 6M23 16l6 6M29 16l-6 6M15 32q5-6 10 0" />,
  joy: (
    <>
      <path d="M10 20q4-7 8 0M22 20q4-7 8 0" />
      <path d="M12 25h16q-1 10-8 10t-8-10z" fill="#fff" />
    </>
  ),
};

/** A player at the table: their colour, their picture as a body, and a face that reacts. Its size is the font's. */
export const Character = memo(function Character({
  of,
  mood = 'calm',
  face = FACES[mood],
}: {
  readonly of: Pick<Profile, 'colour' | 'picture'>;
  readonly mood?: Mood;
  /** A game's own, in place of the mood's. */
  readonly face?: ReactNode;
}): ReactNode {
  const {
    outline,
    face: [x, y, scale],
    trim,
    lines,
  } = item(BODIES, of.picture);
  return (
    <span className={`art ${css.character}`} data-part="character" data-mood={mood}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <g stroke={INK} strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round" fill="none">
          <path d={trim} fill="#fff6e3" />
          <path d={outline} fill={colourOf(of)} />
          <path d={lines} strokeWidth="1.2" />
          <g strokeWidth="2.3" transform={`translate(${x} ${y}) scale(${scale}) translate(-20 -23)`}>
            <path d="M8 27h2M30 27h2" stroke="#ff6b8b" strokeWidth="4" strokeOpacity=".5" />
            {face}
          </g>
          {mood === 'frozen' && (
            <path d="M3 1h34l2 3v35H1V4zM5 12l7-7M5 18L18 5" fill="#b9ecff" fillOpacity=".5" stroke="#fff" />
          )}
        </g>
      </svg>
    </span>
  );
});
