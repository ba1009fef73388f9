import type { WishedProfile } from '@flipnight/protocol/commands';
import { isPresent, memberOf } from '@flipnight/protocol/questions';
import type { Person, PersonId, Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Random } from '@flipnight/rules/random';
import type { Decision } from './decision.ts';
import { together } from './decision.ts';
import { admitNamed, isSeated, removal } from './people.ts';

// People who share somebody else's device.

export function addGuest(room: Room, keeper: Person, wish: WishedProfile, random: Random): Decision {
  const id = `guest-${room.seq}-${random(1e6)}`;
  return together(admitNamed(room, id, keeper.id, wish), [
    { type: 'changed', person: id, change: { keeper: keeper.id } },
    { type: 'connected', person: id, nodes: keeper.nodes },
  ]);
}

/** Lets a seat link open a guest's seat. `mark` is the hash of its key. */
export function shareSeat(room: Room, by: PersonId, id: PersonId, mark: string): Decision {
  return memberOf(room, id)?.keeper === by
    ? [{ type: 'keyNoted', key: { mark, person: id, device: null } }]
    : refuse('notYours');
}

/** A guest whose seat is opened on a device of their own has moved there. */
export const moveOut = (room: Room, id: PersonId): RoomEvent[] =>
  memberOf(room, id)?.keeper ? [{ type: 'changed', person: id, change: { keeper: null } }] : [];

/** Guests go with the device that they share. */
export const lapseGuests = (room: Room): RoomEvent[] =>
  room.people
    .filter((person) => person.keeper && isPresent(person) && !memberOf(room, person.keeper))
    .map((guest) => removal(guest, false, isSeated(room, guest.id)));
