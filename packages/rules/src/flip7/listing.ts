import { MOST_PLAYERS } from '../cards/deck.ts';
import type { Event, Settings, State } from '../cards/state.ts';
import { suspense } from '../cards/suspense.ts';
import type { Listing } from '../game.ts';
import { apply } from './apply.ts';

export const listing: Listing<Settings, State, Event> = {
  title: 'Flip 7',
  seats: ({ daily }) => (daily ? 1 : MOST_PLAYERS),
  hasBots: true,
  hasHouseRules: true,
  suspense,
  apply,
};
