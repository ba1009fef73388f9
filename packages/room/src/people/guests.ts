import type { WishedProfile } from '@flipnight/protocol/commands';
import type { Person, PersonId } from '@flipnight/protocol/people/state';
import { isPresent, memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Random } from '@flipnight/rules/random';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { admitNamed } from './joining.ts';
import { removal } from './leaving.ts';

// People who share somebody else's device.

export function addGuest(room: Room, keeper: Person, wish: WishedProfile, random: Random): Decision {
  const id = `guest-${room.seq}-${random(1e6)}`;
  return allOf(admitNamed(room, id, keeper.id, wish), [
    { type: 'changed', person: id, change: { keeper: keeper.id } },
    { type: 'connected', person: id, nodes: keeper.nodes },
  ]);
}

/** A guest whose seat is opened on a device of their own has moved there. */
export const moveOut = (room: Room, id: PersonId): RoomEvent[] =>
  memberOf(room, id)?.keeper ? [{ type: 'changed', person: id, change: { keeper: null } }] : [];

/** Guests go with the device that they share. */
export const lapseGuests = (room: Room): RoomEvent[] =>
  room.people
    .filter((person) => person.keeper && isPresent(person) && !memberOf(room, person.keeper))
    .map((guest) => removal(room, guest.id, false));
