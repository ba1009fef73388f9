import { MOST_PLAYERS } from '../cards/deck.ts';
import { fitCards } from '../cards/fit.ts';
import type { Event, Settings, State } from '../cards/state.ts';
import { suspense } from '../cards/suspense.ts';
import type { Listing } from '../game.ts';
import { apply } from './apply.ts';

/** What the leader gains in a round, more or less. */
const POINTS_A_ROUND = 17;

export const listing: Listing<Settings, State, Event> = {
  title: 'With a Vengeance',
  seats: () => ({ least: 1, most: MOST_PLAYERS }),
  fit: (minutes, players, settings) => fitCards(minutes, players, settings, POINTS_A_ROUND),
  hasBots: true,
  isCutThroat: true,
  needsRivals: true,
  hasHouseRules: true,
  suspense,
  newsIn: ({ news }) => news.event,
  apply,
};
