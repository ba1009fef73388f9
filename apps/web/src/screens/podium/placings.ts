import { byMerit } from '@flipnight/protocol/night/results';
import { nightTable } from '@flipnight/protocol/night/scoreboard';
import type { GameResult } from '@flipnight/protocol/night/state';
import type { Player } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import type { Result } from '@flipnight/rules/game';
import { placesOf } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Prize } from '../../games/game.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { teamProfile } from '../../ui/TeamTag.tsx';
import type { PartyWords } from '../../words/party/words.ts';
import type { PictureRow } from './picture.ts';

export interface Ending {
  readonly heading: string;
  /** From first to last. */
  readonly placings: readonly Placing[];
  /** The same, unless there are teams. */
  readonly podium: readonly Placing[];
  readonly prizes: readonly Prize[];
}

export function winnerName(players: readonly Player[], { winner, teams }: Result, w: PartyWords): string {
  return teams ? teamProfile(item(teams.of, winner), w).name : nameOf(item(players, winner), w);
}

/** Who won a game that is in a list: its team, if it had teams. */
export function wonBy({ lines }: Pick<GameResult, 'lines'>, w: PartyWords): string {
  const winners = lines.filter(({ place }) => place === 1);
  const team = winners[0]?.team;
  return team === undefined
    ? new Intl.ListFormat(w.tag).format(winners.map((line) => nameOf(line, w)))
    : teamProfile(team, w).name;
}

/** The first three, and up to two more who share a place with one of them. */
export const onPodium = (placings: readonly Placing[]): Placing[] =>
  placings.filter(({ place }) => place <= (placings[2]?.place ?? 3)).slice(0, 5);

/** Those who are not on the podium: as many as fit, and always `me`. With teams, that is every player. */
export function offPodium(
  { placings, podium }: Omit<Ending, 'prizes'>,
  most: number,
  me?: string,
): { shown: Placing[]; more: number } {
  const rest = placings.filter(({ id }) => !onPodium(podium).some((step) => step.id === id));
  if (rest.length <= most) return { shown: rest, more: 0 };
  // The last place goes to the way to the others.
  const mine = rest.slice(most - 1).filter(({ id }) => id === me);
  const shown = [...rest.slice(0, most - 1 - mine.length), ...mine];
  return { shown, more: rest.length - shown.length };
}

export function nightPlacings(room: Room, w: PartyWords): Placing[] {
  const table = nightTable(room);
  return table.map((player) => ({
    id: player.id,
    player,
    name: nameOf(player, w),
    place: 1 + table.filter((other) => byMerit(other, player) < 0).length,
    figure: w.night.points(player.points),
  }));
}

export interface Placing extends PictureRow {
  readonly id: string;
  readonly place: number;
  readonly figure: string;
  /** The figure without its unit, for where a name needs the room. */
  readonly bare?: string;
  readonly team?: number;
}

export function placingsOf(
  players: readonly Player[],
  result: Result,
  score: (points: number) => string,
  w: PartyWords,
): Omit<Ending, 'prizes'> {
  const places = placesOf(result);
  const outAt = (seat: number): string => (result.out?.includes(seat) ? `, ${w.show.out}` : '');
  const placings = players.map((player, seat) => ({
    id: player.id,
    place: item(places, seat),
    player,
    name: nameOf(player, w),
    team: result.teams?.of[seat],
    figure: score(item(result.scores, seat)) + outAt(seat),
    bare: w.figure(item(result.scores, seat)) + outAt(seat),
  }));
  const { teams } = result;
  const sides = teams?.scores.map((points, team) => {
    const player = teamProfile(team, w);
    return {
      id: player.name,
      place: item(places, teams.of.indexOf(team)),
      player,
      name: player.name,
      figure: score(points),
    };
  });
  const scoreOf = (placing: (typeof placings)[number]): number => item(result.scores, placings.indexOf(placing));
  const byPlace = (a: Placing, b: Placing): number => a.place - b.place;
  return {
    heading: w.room.wins(winnerName(players, result, w)),
    // Team-mates share a place, and are listed by their own scores.
    placings: placings.toSorted((a, b) => byPlace(a, b) || scoreOf(b) - scoreOf(a)),
    podium: (sides ?? placings).toSorted(byPlace),
  };
}
