import type { GameId } from '@flipnight/protocol/tables';
import type { ReactNode } from 'react';
import disco from '../flip-hop/snails/disco.svg';
import waltz from '../flip-hop/snails/waltz.svg';

const FAN = [
  { number: 12, colour: '#4527a0', turn: -20 },
  { number: 3, colour: '#c2185b', turn: 0 },
  { number: 7, colour: '#b4432a', turn: 20 },
];

const PICTURES: Record<GameId, ReactNode> = {
  flip7: FAN.map(({ number, colour, turn }) => (
    <g key={number} transform={`rotate(${turn} 80 165)`}>
      <rect x="53" y="10" width="54" height="76" rx="8" fill="#fff6e3" stroke="#131a4a" strokeWidth="2" />
      <rect x="58" y="15" width="44" height="66" rx="5" fill="none" stroke={colour} strokeWidth="2.5" />
      <text x="79" y="61" fill={colour} fontSize="36" textAnchor="middle" className="display">
        {number}
      </text>
    </g>
  )),
  'flip-hop': [waltz, disco].map((snail, index) => (
    <g key={snail} transform={`translate(${8 + index * 76} ${index ? 10 : 22}) rotate(${index ? 9 : -9}) scale(0.72)`}>
      <image href={snail} width="100" height="100" />
    </g>
  )),
};

/** The picture on a game's box. */
export function GameArt({ game }: { readonly game: GameId }): ReactNode {
  return (
    <svg className="game-art" viewBox="0 0 160 100" aria-hidden="true">
      {PICTURES[game]}
    </svg>
  );
}

export function Logo(): ReactNode {
  return (
    <span className="logo">
      Flip<span>night</span>
    </span>
  );
}
