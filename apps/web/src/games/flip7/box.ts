import { lazy } from 'react';
import type { GameBox } from '../game.ts';

export const flip7: GameBox = {
  designers: ['Eric Olsen'],
  Cover: lazy(() => import('./Cover.tsx')),
  page: 'puzzles',
  about: () => import('./about.ts'),
  view: () => import('./view.tsx'),
};
