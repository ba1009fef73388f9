import { Challenger } from '@flipnight/harness/challenger';
import { GAME_IDS } from '@flipnight/protocol/game-list';
import { LIMITS } from '@flipnight/protocol/limits';
import { FLIP_HOP_SCENES } from './flip-hop-scenes.ts';
import { FLIP7_SCENES } from './flip7-scenes.ts';
import { NIGHT_SCENES } from './night-scenes.ts';
import type { Scene, Studio } from './studio.ts';
import { press } from './studio.ts';
import { VENGEANCE_SCENES } from './vengeance-scenes.ts';

const visiting = (name: string, path: (studio: Studio) => string, controls?: RegExp): Scene => ({
  name,
  on: ['visitor'],
  controls,
  set: (studio) => studio.visitor.goto(studio.address(path(studio))),
});

export const SCENES: readonly Scene[] = [
  visiting('home', () => '/'),
  { name: 'alone', on: ['visitor'], set: ({ visitor }) => press(visitor, 'Play alone') },
  {
    name: 'challenge-making',
    on: ['visitor'],
    set: ({ visitor }) => press(visitor, 'Play alone', 'Challenge friends'),
  },
  {
    name: 'challenge-link',
    on: ['visitor'],
    controls: /^Play$/,
    async set({ server, visitor, address }) {
      const link = await new Challenger(server.url, 'W'.repeat(LIMITS.name)).make({ game: 'flip-hop' });
      await visitor.goto(address(`/c/${link}`));
      await visitor.getByRole('button', { name: 'Play', exact: true }).waitFor();
    },
  },
  visiting('invite', ({ host }) => `/r/${host.code}`, /^Join$/),
  visiting('no-such-room', () => '/r/BBBBBB'),
  ...GAME_IDS.map((game) => visiting(`rules-${game}`, () => `/rules/${game}`)),
  { name: 'lobby', on: ['phone', 'screen'], controls: /^Start game$/, set: (studio) => studio.lobby('flip7') },
  {
    name: 'plan',
    on: ['phone'],
    set: ({ phone }) =>
      press(phone, 'Plan the night')
        .then(() => press(phone, '60 min'))
        .then(() => phone.getByText('Warm-up').scrollIntoViewIfNeeded()),
  },
  {
    name: 'lesson',
    on: ['phone'],
    controls: /^Hit$/,
    async set({ phone, host }) {
      await host.until((_, { plan }) => plan);
      await press(phone, 'Plan the night');
      await host.send({ type: 'plan', minutes: 0 });
      await press(phone, 'Try a hand');
      await phone.getByRole('button', { name: 'Hit', disabled: false }).waitFor();
    },
  },
  {
    name: 'guest-lobby',
    on: ['phone'],
    controls: /^Try a hand$/,
    set: ({ host, friends }) => host.send({ type: 'handOver', person: friends[0]?.you ?? '' }),
  },
  {
    name: 'hop-lesson',
    on: ['phone'],
    controls: /^Claim$/,
    async set(studio) {
      await studio.friends[0]?.send({ type: 'handOver', person: studio.host.you ?? '' });
      await studio.lobby('flip-hop');
      await press(studio.phone, 'New? Try the tiles');
    },
  },
  { name: 'menu', on: ['phone'], set: ({ phone }) => press(phone, 'Menu') },
  ...FLIP7_SCENES,
  ...VENGEANCE_SCENES,
  ...FLIP_HOP_SCENES,
  { name: 'lobby-later', on: ['phone', 'screen'], controls: /^Start game$/, set: (studio) => studio.lobby('flip-hop') },
  ...NIGHT_SCENES,
];
