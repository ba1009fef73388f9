import type { Forfeit } from '@flipnight/rules/flip-hop/forfeits';
import type { ReactNode } from 'react';
import { memo } from 'react';
import { INK } from '../../ui/ink.ts';

const HAND =
  'M15 27V13a2.5 2.5 0 0 1 5 0v9V9a2.5 2.5 0 0 1 5 0v13V11a2.5 2.5 0 0 1 5 0v13-7a2.5 2.5 0 0 1 5 0v13a11 11 0 0 1-20 7l-6-9a2.5 2.5 0 0 1 4-3z';
const HEAD = 'M24 8a16 16 0 1 0 .01 0z';

/** For each: its colour, the shape that is filled with it, and the lines drawn over that. */
const PICTURES: Record<Forfeit['kind'], readonly [colour: string, shape: string, lines: string]> = {
  oneHand: ['#ffd98a', HAND, 'M39 8l3-2v11'],
  behindBack: ['#9db4ff', 'M20 6L6 18l14 12v-8h9a7 7 0 0 1 0 14h-9v7h9a14 14 0 0 0 0-29h-9z', ''],
  oneEye: ['#ffd98a', HEAD, 'M17 21v2M18 31q6 4 12 0M11 14l28 11M27 21h8v3a4 4 0 0 1-8 0zM29 24h4'],
  chin: ['#c9a0ff', 'M28 6a14 14 0 1 0 .01 0zM4 44q2-10 20-9t20 9z', 'M25 14l1 1M33 22l1 1M20 21q1 7 8 7'],
  count: ['#5fd4f4', 'M5 10h38v28H5z', 'M12 20q5-7 9-1l-9 12h10M32 17q-5 0-5 7t5 7 5-7-5-7'],
  lift: ['#8ee06b', 'M15 4h18v14H15zM24 26a7 7 0 1 0 .01 0z', 'M15 18l-5 14 8 12h12l8-12-5-14'],
  sing: ['#f58fe6', 'M13 31a6 6 0 1 0 .01 0zM34 27a6 6 0 1 0 .01 0zM19 10l21-5v8l-21 5z', 'M19 37V14M40 33V9'],
  mum: ['#ff8095', 'M24 43C-8 21 11-3 24 14 37-3 56 21 24 43z', 'M18 29V19l6 7 6-7v10'],
  spin: ['#4fe0bd', 'M24 4a20 20 0 1 0 .01 0z', 'M24 24a3 3 0 0 1 5 2 6 6 0 0 1-11 0 9 9 0 0 1 16-6 12 12 0 0 1-4 16'],
  noThumbs: ['#ffd98a', 'M10 22h8l6-14q6 0 4 13h11q3 10-3 19H10z', 'M18 22v18M5 5l38 38'],
  twoFingers: [
    '#ffd98a',
    'M17 26L12 9a3 3 0 0 1 6-2l5 15 4-15a3 3 0 0 1 6 2l-3 15q7 1 6 9a11 11 0 0 1-22 0q0-5 3-7z',
    'M18 30h10l-2 5',
  ],
  scream: [
    '#c6e84f',
    'M24 4q16 0 14 18T24 44 10 22 24 4z',
    'M18 16v3M30 16v3M24 25q-4 0-4 6t4 6 4-6-4-6M3 12l3 3M45 12l-3 3',
  ],
  lap: ['#ff9d5c', 'M24 15a9 9 0 1 0 .01 0z', 'M42 24A18 18 0 1 1 35 10M35 3v8h-8'],
  wave: ['#ffe066', 'M5 14l10 9 9-15 9 15 10-9-4 25H9z', 'M9 33h30'],
  clap: ['#ffd98a', 'M22 44L8 30l10-15q4-2 4 3zM26 44l14-14-10-15q-4-2-4 3z', 'M24 3v6M14 5l3 5M34 5l-3 5'],
  cheese: ['#ffe066', 'M4 24L32 8q10 5 12 16v16H4z', 'M4 24h40M14 30a2 2 0 1 0 .01 0M31 29a3 3 0 1 0 .01 0M28 16h3'],
  invented: ['#ff9d5c', 'M7 41l3-12L33 6l9 9-23 23z', 'M10 29l9 9M28 11l9 9'],
};

export const ForfeitPicture = memo(function ForfeitPicture({ kind }: { readonly kind: Forfeit['kind'] }): ReactNode {
  const [colour, shape, lines] = PICTURES[kind];
  return (
    <svg
      className="art"
      data-part="forfeit-picture"
      width="1.5em"
      height="1.5em"
      viewBox="-2 -2 52 52"
      aria-hidden="true"
    >
      <rect x="-2" y="-2" width="52" height="52" rx="11" fill="#fff6e3" />
      <g stroke={INK} strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round">
        <path d={shape} fill={colour} />
        <path d={lines} fill="none" />
      </g>
    </svg>
  );
});
