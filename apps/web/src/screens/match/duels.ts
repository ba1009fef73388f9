import type { Match } from '@flipnight/protocol/match/state';
import { placesOf, type Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { noteDuels } from '../../device/progress.ts';

/** Adds a finished game to this browser's record against each bot. A tie, or a team-mate, counts for neither side. */
export function noteResult({ replay, game, players, result }: Match, seat: Seat): void {
  if (!replay || !result) return;
  const places = placesOf(result);
  const mine = item(places, seat);
  const bots = players.flatMap(({ bot }, of) =>
    bot && item(places, of) !== mine ? [{ level: bot, isBeaten: item(places, of) > mine }] : [],
  );
  noteDuels(replay, game, bots);
}
