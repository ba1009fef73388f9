import type { Profile } from '@flipnight/protocol/people/state';
import type { CSSProperties, ReactNode } from 'react';
import { useWords, type Words } from '../words/words.ts';
import css from './Avatar.module.css';
import { INK } from './ink.ts';
import { vars } from './motion.ts';

const COLOURS = [
  '#ff8095',
  '#5fd4f4',
  '#8ee06b',
  '#c9a0ff',
  '#ffe066',
  '#ff9d5c',
  '#4fe0bd',
  '#f58fe6',
  '#9db4ff',
  '#d9c2a0',
  '#c6e84f',
  '#f2f2f2',
];

/** In the order of the catalogue's `pictures`. */
export const PICTURE_PATHS = [
  'M12 2l3 7 7 .6-5.4 4.8 1.7 7.3-6.3-4-6.3 4 1.7-7.3L2 9.6 9 9z',
  'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z',
  'M12 22C-6 10 6-3 12 7c6-10 18 3 0 15z',
  'M14 1L4 14h6l-1 9L20 9h-7z',
  'M21 3Q2 2 4 16l-2 5 2 1 2-3Q22 21 21 3zM7 16l9-8-7 9z',
  'M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z',
  'M2 6l6 5 4-8 4 8 6-5-2 14H4z',
  'M1 12q8-11 16-2l6-5v14l-6-5Q9 23 1 12zM7 10a1.3 1.3 0 1 0 .01 0z',
  'M3 3l6 4h6l6-4v11a9 8 0 0 1-18 0zM8 11a1.6 1.6 0 1 0 .01 0zM16 11a1.6 1.6 0 1 0 .01 0z',
  'M8 7a4.2 4.2 0 1 1 8 0 4.2 4.2 0 1 1 2 7 4.2 4.2 0 1 1-6 5 4.2 4.2 0 1 1-6-5 4.2 4.2 0 1 1 2-7zM12 10a2.5 2.5 0 1 0 .01 0z',
  'M12 1q6 5 5 13l4 6-6-2-3 5-3-5-6 2 4-6Q6 6 12 1zM12 7a2 2 0 1 0 .01 0z',
  'M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM9 8a1.8 1.8 0 1 0 .01 0zM15 8a1.8 1.8 0 1 0 .01 0z',
];

export const colourOf = ({ colour }: Pick<Profile, 'colour'>): string => COLOURS[colour] ?? '#fff';

/** Gives an element and all within it a player's colour, as `--own`. */
export const ownColour = (profile: Pick<Profile, 'colour'>): CSSProperties => vars({ own: colourOf(profile) });

/** Somebody whose name has been struck goes by their picture. */
export const plainNameOf = ({ name, picture }: Profile, w: Words): string => name || (w.pictures[picture] ?? '');

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps text in a right-to-left script from carrying off the figures and words beside it. */
export const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** For use in a sentence. */
export const nameOf = (profile: Profile, w: Words): string => isolated(plainNameOf(profile, w));

export function Avatar({ of }: { readonly of: Pick<Profile, 'colour' | 'picture'> }): ReactNode {
  return (
    <svg className={`art ${css.avatar}`} data-part="avatar" viewBox="-5 -5 34 34" aria-hidden="true">
      <circle cx="12" cy="12" r="17" fill={colourOf(of)} />
      <path d={PICTURE_PATHS[of.picture]} fill={INK} />
    </svg>
  );
}

/** Where names have little room, one longer than this is set smaller before it is cut. */
const LONG_NAME = 8;

export function Name({ of }: { readonly of: Profile }): ReactNode {
  const name = plainNameOf(of, useWords());
  return (
    <bdi className="clip display" data-part="name" data-long={name.length > LONG_NAME}>
      {name}
    </bdi>
  );
}

/** A player's picture and name. */
export function Who({ of }: { readonly of: Profile }): ReactNode {
  return (
    <span className={css.who} data-part="who">
      <Avatar of={of} />
      <Name of={of} />
    </span>
  );
}
