import { lazy } from 'react';
import type { GameBox } from '../game.ts';

export const flipHop: GameBox = {
  designers: ['Jean-Claude Pellin'],
  Cover: lazy(() => import('./Cover.tsx')),
  page: 'first-steps',
  about: () => import('./about.ts'),
  view: () => import('./view.ts'),
};
