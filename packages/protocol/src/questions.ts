import type { Seat } from '@flipnight/rules/game';
import { GAME_LIST } from './game-list.ts';
import type { Clock, Commit, Person, PersonId, Player, Room } from './room.ts';

export const isPresent = (person: Person): boolean => person.role !== 'left';
export const isConnected = (person: Person): boolean => person.nodes.length > 0;
export const isAway = (person: Person): boolean => person.bot === null && !isConnected(person);

export const memberOf = (room: Room, id: PersonId | null): Person | undefined =>
  room.people.find((person) => person.id === id && isPresent(person));

export const isPlaying = ({ match }: Room): boolean => match !== null && match.result === null;

export function seatOf({ match }: Room, id: PersonId | null): Seat | null {
  const seat = match?.players.findIndex((player) => player.id === id) ?? -1;
  return seat < 0 ? null : seat;
}

/** A latecomer may take over from a bot, or from somebody who has gone for good. */
export function isSeatOpen(room: Room, seat: Seat): boolean {
  const player = room.match?.players[seat];
  return isPlaying(room) && player !== undefined && (player.bot !== null || !memberOf(room, player.id));
}

export const seatsInNextGame = ({ game, settings }: Room): number => GAME_LIST[game].seats(settings[game] ?? {});

/** Who would be seated if a game began now. Where seats run short, bots and then those who are away give theirs up. */
export function seating(room: Room, seats = seatsInNextGame(room)): Person[] {
  const willing = room.people.filter(({ role }) => role === 'player');
  const rank = (person: Person): number => (person.bot ? 2 : Number(isAway(person)));
  const chosen = [...willing].sort((a, b) => rank(a) - rank(b)).slice(0, seats);
  return willing.filter((person) => chosen.includes(person));
}

/** The browsers that hold a seat by a seat link, the latest last. */
export const devicesOf = ({ seatKeys }: Room, id: PersonId | null): PersonId[] =>
  seatKeys.flatMap(({ person, device }) => (person === id && device ? [device] : []));

export const playerOf = ({ id, name, colour, picture, bot }: Player): Player => ({ id, name, colour, picture, bot });

export const gameTime = (clock: Clock, now: number): number => (clock.is === 'running' ? now - clock.behind : clock.at);

export const replayId = (room: Room, number: number): string => `${room.id}-${number}`;

/** The room's code is the one thing that the watch link must not learn. */
export const withoutLinks = (room: Room): Room => ({ ...room, links: null });

/** Watchers have no use for whose command it was, either. */
export const forWatchers = ({ seq, at, events }: Commit): Commit => ({
  seq,
  at,
  events: events.map((event) => (event.type === 'linked' ? { ...event, links: null } : event)),
});
