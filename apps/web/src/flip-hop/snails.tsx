import type { Snail } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode } from 'react';

const INK = '#231b3a';
const SKIN = '#fff6e3';

export const BACKGROUNDS: Record<Snail, string> = {
  A: '#ff8fb8',
  B: '#ff9a45',
  C: '#6ec6ff',
  D: '#86dc6a',
  E: '#bd9bff',
  F: '#ffe55c',
};

function eye(x: number, y: number, look = 1): ReactNode {
  return (
    <>
      <circle cx={x} cy={y} r="5.5" fill="#fff" />
      <circle cx={x + look} cy={y} r="2.2" fill={INK} stroke="none" />
    </>
  );
}

/** Each differs in shell, headgear and pose, so that its outline alone tells it apart. */
const DANCERS: Record<Snail, ReactNode> = {
  // A mirror-ball shell and dark glasses, pointing at the ceiling.
  A: (
    <>
      <path d="M76 56l13-17 1-9" fill="none" strokeWidth="4" />
      <path d="M8 82q10-9 26-8h22q5-12 3-26a11 11 0 0 1 22-1q3 33-13 35z" fill={SKIN} />
      <circle cx="35" cy="52" r="23" fill="#e8ecff" />
      <path d="M35 29v46M13 46h44M14 60h42M28 30q-12 22 0 44M42 30q12 22 0 44" fill="none" strokeWidth="1.5" />
      <path d="M65 38l-3-13M74 37l2-12" fill="none" />
      <path d="M52 17h34l-3 9H72l-3-5-3 5H55z" fill={INK} />
      <path d="M65 48q6 8 12-1z" fill="#c0203c" strokeWidth="2" />
      <path d="M17 12l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#fff" stroke="none" />
    </>
  ),
  // A tall cone of a shell, leaning back, with a rose in her teeth.
  B: (
    <>
      <path d="M92 82q-10-9-24-8H44q-8-8-8-22a11 11 0 0 0-22 1q1 27 20 29z" fill={SKIN} />
      <path d="M43 72Q48 36 74 8q13 36 10 64-20 9-41 0z" fill="#c0203c" />
      <path d="M47 55q20 7 37-3M56 36q13 4 25-3" fill="none" stroke={SKIN} />
      <path d="M21 43l-4-14M30 42l3-13" fill="none" />
      {eye(16, 25, -1.5)}
      {eye(34, 25, -1.5)}
      <path d="M10 58l22-3" fill="none" stroke="#14632b" />
      <circle cx="9" cy="58" r="5" fill="#c0203c" strokeWidth="2" />
    </>
  ),
  // A classic spiral, a top hat and a bow tie.
  C: (
    <>
      <path d="M7 82q10-8 24-7h26q4-12 3-27a12 12 0 0 1 24 0q1 32-15 34z" fill={SKIN} />
      <circle cx="34" cy="56" r="21" fill="#2447b8" />
      <path d="M34 57a3 3 0 1 1 4-4 8 8 0 0 1-6 12 11 11 0 0 1-9-14 14 14 0 0 1 20-7" fill="none" stroke={SKIN} />
      <path d="M56 35l31-2M62 34l-2-23 19-2 2 24z" fill={INK} strokeWidth="4" />
      <path d="M62 28l18-1" stroke="#fff" />
      <path d="M68 44v1M77 44v1" strokeWidth="4" />
      <path d="M68 52q5 4 9 0" fill="none" strokeWidth="2" />
      <path d="M63 60l17 9v-9l-17 9z" fill="#c0203c" strokeWidth="2" />
    </>
  ),
  // All spikes and mohawk, in mid-air.
  D: (
    <>
      <path d="M30 79l-3 3M48 78v4M66 78l3 4" fill="none" strokeWidth="2" />
      <path d="M62 36l-3-17 9 7 4-17 6 16 10-9-3 21z" fill="#e0218a" />
      <path d="M8 64q14 2 24 0h24q5-8 4-20a12 12 0 0 1 25 0q0 28-20 29-42 3-57-9z" fill={SKIN} />
      <path d="M20 62L7 54l11-7-8-13 14 1 1-16 11 10 10-12 3 16 11 1-5 12 3 14q-19 8-38 2z" fill="#32304d" />
      <path d="M40 36l-9 13h7l-3 10 11-14h-7z" fill="#ffe55c" stroke="none" />
      <path d="M65 42l5 2M81 41l-5 3" />
      <path d="M67 51h12q-1 9-6 9t-6-9z" fill="#c0203c" strokeWidth="2" />
    </>
  ),
  // A heart of a shell and a tutu, on one point.
  E: (
    <>
      <path
        d="M34 44C8 34 8 12 22 14q7 1 9 8 4-7 11-6c13 3 6 20-8 28z"
        fill="#e0218a"
        transform="translate(-9 2) scale(1.25)"
      />
      <path d="M54 82q-8-18-5-44a12 12 0 0 1 24 0q-3 24-19 44z" fill={SKIN} />
      <path d="M22 64q14-11 36-10t32 8l-9 2-2 7-9-4-6 6-7-6-8 6-5-7-10 4-2-6z" fill="#fff" />
      <path d="M53 27l-2-14 7 5 4-9 4 9 7-5-3 14z" fill="#ffd23a" strokeWidth="2.5" />
      <path d="M54 37q2 3 5 0M64 37q2 3 5 0M58 45q4 3 7 0" fill="none" strokeWidth="2" />
      <path d="M72 48q16-6 14-24" fill="none" strokeWidth="3.5" />
    </>
  ),
  // Square in every way, with aerials for eyes.
  F: (
    <>
      <path d="M92 82v-8H38V42H12v26l12 14z" fill="#dfe6f0" />
      <rect x="44" y="32" width="42" height="42" rx="3" fill="#00808a" />
      <path d="M64 55h6v-8H58v16h20V40H51v27" fill="none" stroke={SKIN} />
      <path d="M19 42V32l-5-5M31 42V24" fill="none" />
      <path d="M7 16h13v12H7zM25 11h13v12H25z" fill="#fff" />
      <path d="M13 22h.1M31 17h.1" strokeWidth="5" />
      <path d="M17 52h15v7H17zM22 52v7M27 52v7" fill="#fff" strokeWidth="2" />
    </>
  ),
};

/** An upright snail on a square of 100. The dark ground is what makes its facing plain. */
export function SnailArt({ snail }: { readonly snail: Snail }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
      <rect width="100" height="100" rx="9" fill={BACKGROUNDS[snail]} stroke="none" />
      <path d="M0 82q50-5 100 0v9a9 9 0 0 1-9 9H9a9 9 0 0 1-9-9z" fill="#4a2c1d" stroke="none" />
      {DANCERS[snail]}
    </g>
  );
}
