import type { Seat } from '@flipnight/rules/game';
import { indexesWhere } from '@flipnight/rules/lists';
import { GAME_LIST } from '../game-list.ts';
import type { Person, PersonId, Player } from '../people/state.ts';
import { isAway, memberOf, onDeviceOf } from '../people/state.ts';
import type { Room } from '../room.ts';
import { isPlaying, settingsFor } from './state.ts';

/** A latecomer may take over from a bot, or from somebody who has gone for good. */
export function isSeatOpen(room: Room, seat: Seat): boolean {
  const player = room.match?.players[seat];
  return isPlaying(room) && player !== undefined && (player.bot !== null || !memberOf(room, player.id));
}

export const seatsInNextGame = (room: Room): number => GAME_LIST[room.game].seats(settingsFor(room, room.game)).most;

/** Those who would play, but for whom their shared screen has no room in the next game. */
export function crowdedOut(room: Room): Person[] {
  const { perDevice } = GAME_LIST[room.game];
  if (!perDevice) return [];
  const keepers = room.people.filter(({ id }) => room.people.some(({ keeper }) => keeper === id));
  return keepers.flatMap(({ id, hasLargeScreen }) =>
    onDeviceOf(room, id)
      .filter(({ role }) => role === 'player')
      .slice(perDevice(hasLargeScreen)),
  );
}

export function mayActFor(room: Room, by: PersonId | null, id: PersonId): boolean {
  const isScorer = by === room.host && room.match !== null && GAME_LIST[room.match.game].hostPlaysForAll === true;
  return id === by || isScorer || (by !== null && memberOf(room, id)?.keeper === by);
}

/** The seats that somebody's device plays. */
export const seatsOf = (room: Room, by: PersonId | null): Seat[] =>
  indexesWhere(room.match?.players ?? [], ({ id }) => mayActFor(room, by, id));

/** Those whom a ready check still waits for. */
export function unready(room: Room): Player[] {
  const { players = [], ready } = room.match ?? {};
  return ready ? players.filter(({ id, bot }) => !bot && !ready.includes(id) && memberOf(room, id)) : [];
}

/** Who would be seated if a game began now. Where seats run short, bots and then those who are away give theirs up. */
export function seating(room: Room, seats = seatsInNextGame(room)): Person[] {
  const left = crowdedOut(room);
  const { hasBots } = GAME_LIST[room.game];
  const willing = room.people.filter(
    (person) => person.role === 'player' && !person.isAbsent && !left.includes(person) && (hasBots || !person.bot),
  );
  const rank = (person: Person): number => (person.bot ? 2 : Number(isAway(person)));
  const chosen = [...willing].sort((a, b) => rank(a) - rank(b)).slice(0, seats);
  return willing.filter((person) => chosen.includes(person));
}
