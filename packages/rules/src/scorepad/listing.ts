import { MOST_PLAYERS } from '../cards/deck.ts';
import type { Listing } from '../game.ts';
import { apply, type Event, type Settings, type State } from './state.ts';

export const listing: Listing<Settings, State, Event> = {
  title: 'Flip 7 scorepad',
  titles: { de: 'Flip-7-Punkteblock', es: 'Marcador de Flip 7', fr: 'Carnet de scores Flip 7', pt: 'Placar de Flip 7' },
  seats: () => ({ least: 1, most: MOST_PLAYERS }),
  hasBots: false,
  hasHouseRules: false,
  hostPlaysForAll: true,
  isCorrectable: true,
  apply,
};
