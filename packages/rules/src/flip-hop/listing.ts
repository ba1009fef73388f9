import type { Listing } from '../game.ts';
import { apply } from './apply.ts';
import { checkedAt } from './claims.ts';
import { fitRace } from './fit.ts';
import { isRoutine, routineMoves, shorthand } from './shorthand.ts';
import { type Event, type Settings, type State, seats } from './state.ts';

export const listing: Listing<Settings, State, Event> = {
  title: 'Flip Hop',
  seats,
  fit: fitRace,
  perDevice: (isLarge) => (isLarge ? 2 : 1),
  hasBots: true,
  needsRivals: true,
  hasHouseRules: true,
  shorthand,
  isRoutine,
  routineMoves,
  suspense: (event) =>
    event.type === 'judged' && event.verdict.claims.length > 0
      ? { until: checkedAt(event.verdict, event.since) }
      : null,
  apply,
};
