import { best, range, sum } from '@flipnight/rules/lists';
import type { GameId } from './game-list.ts';
import { GAME_LIST } from './game-list.ts';
import type { Options, Person, Room } from './room.ts';

export type Night = NonNullable<Options['night']>;

interface NightSettings {
  readonly options: Partial<Options>;
  readonly settings: Partial<Record<GameId, object>>;
}

/** It sets all that any other night does, so that choosing one undoes the last. */
const CLASSIC: NightSettings = {
  options: {
    readyCheck: 'off',
    evenUp: false,
    teams: 0,
    minutes: 0,
    audience: false,
    audienceVotes: false,
    filter: false,
    hold: false,
  },
  settings: {
    flip7: { allAtOnce: false, turnSeconds: 30, pace: 'normal' },
    'flip-hop': { noVoteClock: false, keepOwn: false, roundSeconds: 180 },
  },
};

const CHANGES: Record<Night, NightSettings> = {
  classic: CLASSIC,
  family: {
    options: { readyCheck: 'first', evenUp: true },
    settings: { flip7: { turnSeconds: 0 }, 'flip-hop': { noVoteClock: true, keepOwn: true, roundSeconds: 0 } },
  },
  team: { options: { teams: 2, minutes: 15 }, settings: { flip7: { allAtOnce: true } } },
  stream: { options: { audience: true, audienceVotes: true, filter: true }, settings: {} },
};

export const NIGHTS = Object.keys(CHANGES) as readonly Night[];

export const optionsOf = (night: Night): Partial<Options> => ({ ...CLASSIC.options, ...CHANGES[night].options, night });

export const settingsOf = (night: Night, game: GameId): object => ({
  ...CLASSIC.settings[game],
  ...CHANGES[night].settings[game],
});

/** What a place is worth on the night's scoreboard. Everybody who plays gets something. */
export const pointsFor = (place: number): number => [5, 3, 2][place - 1] ?? 1;

type Tally = Pick<Person, 'points' | 'wins'>;

/** For sorting: by points, and then by wins. */
export const byMerit = (a: Tally, b: Tally): number => (b.points ?? 0) - (a.points ?? 0) || b.wins - a.wins;

export const nightTable = ({ people }: Room): Person[] =>
  people.filter(({ games }) => games > 0).sort((a, b) => byMerit(a, b) || a.games - b.games);

/** Each player's team: the host's choice, or else the smallest and then the weakest, taking the night's best first. */
export function teamsOf(
  { options: { teams: count = 0 }, game }: Room,
  players: readonly Person[],
): number[] | undefined {
  if (count < 2 || GAME_LIST[game].isPaper) return undefined;
  const teams = range(count).map((team) => players.filter((player) => player.team === team));
  for (const player of players.filter((each) => !teams.flat().includes(each)).sort(byMerit))
    best(teams, (team) => -team.length * 1e6 - sum(team.map(({ points = 0 }) => points))).push(player);
  const fielded = teams.filter(({ length }) => length > 0);
  return fielded.length > 1 ? players.map((player) => fielded.findIndex((team) => team.includes(player))) : undefined;
}

/** By how many wins each trails the best of them. Somebody yet to play tonight trails nobody. */
export const winsBehind = (players: readonly Person[]): number[] =>
  players.map(({ wins, games }) => (games ? Math.max(...players.map((other) => other.wins)) - wins : 0));
