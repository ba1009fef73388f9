import { best, range, sum } from '@flipnight/rules/lists';
import { GAME_LIST } from '../game-list.ts';
import type { Person } from '../people/state.ts';
import type { Room } from '../room.ts';
import { byMerit } from './results.ts';
import { totalsTonight } from './scoreboard.ts';

/** Each player's team: the host's choice, or else the smallest and then the weakest, taking the night's best first. */
export function teamsOf(room: Room, players: readonly Person[]): number[] | undefined {
  if (room.options.teams < 2 || !GAME_LIST[room.game].hasHouseRules) return undefined;
  const totalsOf = totalsTonight(room);
  const teams = range(room.options.teams).map((team) => players.filter((player) => player.team === team));
  const unplaced = players.filter((each) => !teams.flat().includes(each));
  for (const player of unplaced.sort((a, b) => byMerit(totalsOf(a.id), totalsOf(b.id))))
    best(teams, (team) => -team.length * 1e6 - sum(team.map(({ id }) => totalsOf(id).points))).push(player);
  const fielded = teams.filter(({ length }) => length > 0);
  return fielded.length > 1 ? players.map((player) => fielded.findIndex((team) => team.includes(player))) : undefined;
}

/** By how many wins each trails the best of them. Somebody yet to play tonight trails nobody. */
export function winsBehind(room: Room, players: readonly Person[]): number[] {
  const totals = players.map(({ id }) => id).map(totalsTonight(room));
  return totals.map(({ wins, games }) => (games ? Math.max(...totals.map((other) => other.wins)) - wins : 0));
}
