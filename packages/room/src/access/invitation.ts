import { claimable } from '@flipnight/protocol/access/claimable';
import type { SeatClaim } from '@flipnight/protocol/access/state';
import type { NameNeeded } from '@flipnight/protocol/messages';
import type { Player } from '@flipnight/protocol/people/state';
import { isHereTonight, memberOf, playerOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';

/** `room` is as a stranger may see it, and the claim is their own. */
export function invitation(room: Room, formers: readonly Player[], claim: SeatClaim | undefined): NameNeeded {
  const absent = [...claimable(room), ...formers].map(playerOf);
  return {
    refused: 'needName',
    game: room.game,
    host: memberOf(room, room.host)?.name ?? '',
    people: room.people.filter(isHereTonight).length,
    ...(room.keeping?.text && { title: room.keeping.text }),
    ...(absent.length > 0 && { absent }),
    ...(room.keeping && { owner: room.people.find(({ id }) => id === room.keeping?.owner)?.name }),
    ...(room.nextDate && { nextDate: room.nextDate }),
    ...(claim && { claim }),
  };
}
