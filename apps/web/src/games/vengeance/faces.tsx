import type { Card } from '@flipnight/rules/cards/deck';
import { HALF, isNumber, worthOf } from '@flipnight/rules/vengeance/deck';
import type { ReactNode } from 'react';
import type { Face } from '../cards/deck.ts';
import { numberFace } from '../cards/numbers.ts';

/** Torn, where the first game's is scalloped. */
export const BAND =
  'M0 2.2A2.2 2.2 0 0 1 2.2 0h11.6A2.2 2.2 0 0 1 16 2.2v1.4l-2 1.7-2-1.7-2 1.7-2-1.7-2 1.7-2-1.7-2 1.7-2-1.7z';
const PAPER = '#f1ebf5';

const action = (tint: string, band: string, paper: string, picture: ReactNode): Face => ({
  tint,
  band,
  paper,
  picture,
});

const OWN: Record<Card, Face> = {
  zero: { ...numberFace(0), paper: '#c9c3dd', band: '#f1ebf5', figure: '0' },
  unlucky7: {
    tint: '#ffe066',
    band: '#ff6b6b',
    paper: '#2a0a12',
    figure: '7',
    ornament: 'm.8 0l1.2 1.2 1.2-1.2 .8 .8-1.2 1.2 1.2 1.2-.8 .8-1.2-1.2-1.2 1.2-.8-.8 1.2-1.2-1.2-1.2z',
  },
  lucky13: {
    tint: '#0c4a1c',
    band: '#7fe08d',
    paper: '#ffe066',
    figure: '13',
    ornament: 'm2 2c-3-3 3-3 0 0 3-3 3 3 0 0 3 3-3 3 0 0-3 3-3-3 0 0',
  },
  'one-more': action(
    '#6b3a00',
    '#ffb43a',
    '#ffeccb',
    <>
      <rect x="2" y="1" width="13" height="19" rx="2" fill="#fff" />
      <path d="M6 7.5l2.5-2v10" />
      <path d="M15.5 11.5h5l3.5 3.5v5l-3.5 3.5h-5L12 20v-5z" fill="#e0234a" />
      <path d="M15 17.5h6" stroke="#fff" strokeWidth="2.2" />
    </>,
  ),
  flip4: action(
    '#4b4500',
    '#e3d92e',
    '#fbf9b0',
    [-36, -12, 12, 36].map((turn) => (
      <rect key={turn} x="7.5" y="2" width="9" height="14" rx="2" fill="#fff" transform={`rotate(${turn} 12 23)`} />
    )),
  ),
  steal: action(
    '#2d1b4e',
    '#bba4ff',
    '#ece5ff',
    <>
      <path d="M1 8q5-3 11 0 6-3 11 0 0 9-6 9-3 0-5-3-2 3-5 3-6 0-6-9z" fill="currentColor" />
      <path d="M5.5 11l3.5 1.5M18.5 11L15 12.5" stroke="#fff" strokeWidth="2.6" />
    </>,
  ),
  swap: action('#00594a', '#58e0b8', '#dcfaf0', <path d="M3 8h18l-5-5M21 16H3l5 5" strokeWidth="3" />),
  discard: action(
    '#8a1020',
    '#ff9494',
    '#ffe6e6',
    <>
      <path d="M5 7h14l-1.5 15h-11z" fill="#fff" />
      <path d="M3 7l17-3M9 5l-.4-2.5 5-1L14 4M10 11v7M14 11v7" />
    </>,
  ),
};

export function faceOf(card: Card): Face {
  if (OWN[card]) return OWN[card];
  if (isNumber(card)) return { ...numberFace(worthOf(card)), paper: PAPER };
  return { tint: '#8a1020', band: '#ff8a8a', paper: '#ffd0c4', mark: card === HALF ? '÷2' : card.replace('-', '−') };
}
