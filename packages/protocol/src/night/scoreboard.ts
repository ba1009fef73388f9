import type { Result } from '@flipnight/rules/game';
import { placesOf } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Identities } from '../people/identity.ts';
import { identityOf } from '../people/identity.ts';
import type { PersonId, Player } from '../people/state.ts';
import type { Counted } from './results.ts';
import { byMerit, championsOf, counted, NO_TOTALS, tableOf } from './results.ts';
import type { NightState, ResultLine, Totals } from './state.ts';

type Scores = Identities & Pick<NightState, 'past' | 'night'>;

/** What a place is worth on the night's scoreboard. Everybody who plays gets something. */
export const pointsFor = (place: number): number => [5, 3, 2][place - 1] ?? 1;

const tonightsResults = (room: Scores): Counted[] =>
  counted(room.past, room).filter(({ night }) => night === room.night);

export const tonightsGames = (room: Scores): Counted[] => tonightsResults(room).filter(({ replay }) => replay !== null);

export type NightRow = Player & Totals;

export const nightTable = (room: Scores): NightRow[] =>
  tableOf(tonightsResults(room))
    .map(({ player, points, wins, games }) => ({ ...player, points, wins, games }))
    .sort((a, b) => byMerit(a, b) || a.games - b.games);

/** Gives what anybody has from tonight. */
export function totalsTonight(room: Scores): (id: PersonId) => Totals {
  const rows = new Map(nightTable(room).map((row) => [row.id, row]));
  return (id) => rows.get(identityOf(room, id)) ?? NO_TOTALS;
}

/** Null while no game counts. */
export function championsTonight(room: Scores): PersonId[] | null {
  const table = nightTable(room);
  return table.length > 0 ? championsOf(table).map(({ id }) => id) : null;
}

export function linesOf(players: readonly Player[], result: Result, points: readonly number[] = []): ResultLine[] {
  const places = placesOf(result);
  return players.map((player, seat) => {
    const team = result.teams?.of[seat];
    return {
      ...player,
      place: item(places, seat),
      score: item(result.scores, seat),
      points: points[seat] ?? 0,
      ...(team !== undefined && { team, teamScore: result.teams?.scores[team] }),
    };
  });
}
