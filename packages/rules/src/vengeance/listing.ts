import { MOST_PLAYERS } from '../cards/deck.ts';
import type { Event, Settings, State } from '../cards/state.ts';
import { suspense } from '../cards/suspense.ts';
import type { Listing } from '../game.ts';
import { apply } from './apply.ts';

export const listing: Listing<Settings, State, Event> = {
  title: 'With a Vengeance',
  seats: () => MOST_PLAYERS,
  hasBots: true,
  isCutThroat: true,
  needsRivals: true,
  hasHouseRules: true,
  suspense,
  apply,
};
