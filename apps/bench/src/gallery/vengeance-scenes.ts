import { advance } from '@flipnight/rules/cards/dealer';
import type { Card } from '@flipnight/rules/cards/deck';
import type { Event, State } from '@flipnight/rules/cards/state';
import { item, update } from '@flipnight/rules/lists';
import { choiceFor } from '@flipnight/rules/vengeance/choices';
import type { Play } from '@flipnight/rules/vengeance/state';
import { variant } from '@flipnight/rules/vengeance/variant';
import { midGame } from './flip7-scenes.ts';
import type { Scene } from './studio.ts';
import { LATER, press } from './studio.ts';

const HANDS: readonly (readonly Card[])[] = [
  ['3', '9', '13'],
  ['12', '9', '-4'],
  ['zero', '2', '10', 'half'],
  ['lucky13', '13', '8'],
  ['unlucky7', '4'],
];

export const midRound = (opening: State): State => {
  const state = midGame()(opening);
  const hands = state.hands.map((_, seat) => ({
    cards: item(HANDS, seat % 5),
    status: seat % 5 === 3 ? ('stayed' as const) : ('active' as const),
  }));
  return { ...state, hands, dealt: hands.length };
};

export const playing =
  (task: Omit<Play, 'is' | 'seat'>) =>
  (opening: State): State => {
    const play: Play = { is: 'play', seat: 0, ...task };
    const state = { ...midRound(opening), pending: [play] };
    return {
      ...state,
      phase: { is: 'aiming', seat: 0, card: task.card, since: 0, until: LATER, ...choiceFor(state, play) },
    };
  };

const swapping = playing({ card: 'swap', first: { seat: 0, card: '9' } });

const scene = (name: string, arrange: (opening: State) => State, then?: (state: State) => readonly Event[]): Scene => ({
  name: `vengeance-${name}`,
  on: ['phone', 'screen'],
  controls: /^(Hit|Stay|Confirm)$/,
  set: (studio) => studio.stage('vengeance', {}, arrange, then),
});

export const VENGEANCE_SCENES: readonly Scene[] = [
  scene('my-turn', midRound),
  scene(
    'brutal-seven',
    (opening) => {
      const state = midRound(opening);
      const hands = update(state.hands, 0, (hand) => ({ ...hand, cards: ['1', '2', '4', '6', '8', '11', '13'] }));
      return { ...state, hands, settings: { ...state.settings, brutal: true, turnSeconds: 0 } };
    },
    (state) => advance(variant, state, { now: 0, draw: () => '' }),
  ),
  scene('minus', playing({ card: '-8' })),
  {
    ...scene('swap', swapping),
    set: (studio) => studio.stage('vengeance', {}, swapping).then(() => press(studio.phone, /^12, held by/)),
  },
  scene('swapped', swapping, (state) =>
    state.phase.is === 'aiming' ? variant.aim(state, state.phase, { seat: 1, card: '12' }, { now: LATER }) : [],
  ),
];
