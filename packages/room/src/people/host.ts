import { ownerOf } from '@flipnight/protocol/people/identity';
import type { Person, PersonId } from '@flipnight/protocol/people/state';
import { isAway, isConnected, isPresent, memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Due } from '../core/feature.ts';

// Who runs the room: its host, or somebody who stands in while they are away.

/** Long enough for a host to leave the page, and paste the link in a chat. */
const HOST_GRACE_MS = 25_000;

export const heirOf = (room: Room): Person | undefined =>
  room.people.find((person) => person.id !== room.host && isPresent(person) && isConnected(person) && !person.keeper);

function standIn(room: Room, person: PersonId): RoomEvent {
  const owner = ownerOf(room);
  return { type: 'hostPassed', person, ...(person !== owner && { standsInFor: owner }) };
}

/** The real host passes on all that they have, and a stand-in only the standing in. */
export const handOver = (room: Room, person: PersonId): RoomEvent =>
  room.host === ownerOf(room) ? { type: 'hostPassed', person } : standIn(room, person);

export function hostDue(room: Room): Due | null {
  const host = memberOf(room, room.host);
  const heir = (!host || isAway(host)) && heirOf(room);
  if (!heir) return null;
  // Whoever comes first to a kept room is not thereby its owner, however the owner went.
  const isForGood = !room.keeping && !memberOf(room, ownerOf(room));
  return {
    at: host && !host.isAbsent ? host.since + HOST_GRACE_MS : 0,
    decide: () => [isForGood ? { type: 'hostPassed', person: heir.id } : standIn(room, heir.id)],
  };
}

export function hostReturns(room: Room, before: Room): RoomEvent[] {
  if (room.people === before.people) return [];
  const owner = ownerOf(room);
  const isIn = (at: Room): boolean => at.people.some((person) => person.id === owner && isConnected(person));
  return room.host !== owner && isIn(room) && !isIn(before) ? [{ type: 'hostPassed', person: owner }] : [];
}
