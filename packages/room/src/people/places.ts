import { LIMITS } from '@flipnight/protocol/limits';
import { isPlaying, seatOf } from '@flipnight/protocol/match/state';
import { totalsTonight } from '@flipnight/protocol/night/scoreboard';
import { ownerOf } from '@flipnight/protocol/people/identity';
import type { Person } from '@flipnight/protocol/people/state';
import { isAway, isPresent } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Circumstances } from '../core/feature.ts';

// A room has only so many places, and those who have gone give theirs to those who come.

const mayGiveWay = (room: Room, person: Person): boolean =>
  (!isPresent(person) || isAway(person)) &&
  person.id !== room.host &&
  person.id !== ownerOf(room) &&
  !(isPlaying(room) && seatOf(room, person.id) !== null);

export const hasPlace = (room: Room): boolean =>
  room.people.length < LIMITS.people || room.people.some((person) => mayGiveWay(room, person));

/** Whoever has played least here goes first; then whoever said that they were leaving; then the longest away. */
export function giveWay(room: Room, before: Room, { gamesOf }: Circumstances): RoomEvent[] {
  if (room.people.length <= LIMITS.people) return [];
  const tonight = totalsTonight(room);
  const played = ({ id }: Person): number => Math.max(tonight(id).games, gamesOf(id));
  return room.people
    .filter((person) => mayGiveWay(room, person) && before.people.some(({ id }) => id === person.id))
    .sort((a, b) => played(a) - played(b) || Number(isPresent(a)) - Number(isPresent(b)) || a.since - b.since)
    .slice(0, room.people.length - LIMITS.people)
    .map(({ id }) => ({ type: 'removed', person: id, banned: false }));
}
