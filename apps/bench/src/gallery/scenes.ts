import { GAME_IDS } from '@flipnight/protocol/game-list';
import { FLIP_HOP_SCENES } from './flip-hop-scenes.ts';
import { FLIP7_SCENES } from './flip7-scenes.ts';
import { NIGHT_SCENES } from './night-scenes.ts';
import type { Scene, Studio } from './studio.ts';
import { press } from './studio.ts';

const visiting = (name: string, path: (studio: Studio) => string, controls?: RegExp): Scene => ({
  name,
  on: ['visitor'],
  controls,
  set: (studio) => studio.visitor.goto(studio.address(path(studio))),
});

export const SCENES: readonly Scene[] = [
  visiting('home', () => '/'),
  visiting('invite', ({ host }) => `/r/${host.code}`, /^Join$/),
  visiting('no-such-room', () => '/r/BBBBBB'),
  ...GAME_IDS.map((game) => visiting(`rules-${game}`, () => `/rules/${game}`)),
  { name: 'lobby', on: ['phone', 'screen'], controls: /^Start game$/, set: (studio) => studio.lobby('flip7') },
  { name: 'menu', on: ['phone'], set: ({ phone }) => press(phone, 'Menu') },
  ...FLIP7_SCENES,
  ...FLIP_HOP_SCENES,
  { name: 'lobby-later', on: ['phone', 'screen'], controls: /^Start game$/, set: (studio) => studio.lobby('flip-hop') },
  ...NIGHT_SCENES,
];
