import { isPlaying, seatOf } from '@flipnight/protocol/match/state';
import { totalsTonight } from '@flipnight/protocol/night/scoreboard';
import { ownerOf } from '@flipnight/protocol/people/identity';
import { type PersonId, playerOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';
import { handOver, heirOf } from './host.ts';

/** Whoever has played tonight, or is playing, keeps their entry when they go. */
const hasPlayed = (room: Room, id: PersonId): boolean =>
  totalsTonight(room)(id).games > 0 || (isPlaying(room) && seatOf(room, id) !== null);

export function removal(room: Room, id: PersonId, banned: boolean): RoomEvent {
  const person = banned ? room.people.find((each) => each.id === id) : undefined;
  return {
    type: 'removed',
    person: id,
    banned,
    ...(hasPlayed(room, id) && { kept: true }),
    ...(person && { was: playerOf(person) }),
  };
}

/** A watcher is in no list of people, and is kept out by id all the same. */
export function remove(room: Room, id: PersonId): Decision {
  if (id === room.host || id === ownerOf(room)) return refuse('badTarget');
  const person = room.people.find((each) => each.id === id);
  return [removal(room, id, !person?.bot && !person?.keeper)];
}

export function leave(room: Room, id: PersonId): Decision {
  const heir = id === room.host ? heirOf(room) : undefined;
  const gone: RoomEvent[] =
    room.keeping || hasPlayed(room, id)
      ? [
          { type: 'changed', person: id, change: { role: 'left', wantsSeat: null } },
          { type: 'connected', person: id, nodes: [] },
        ]
      : [{ type: 'removed', person: id, banned: false }];
  return heir ? [handOver(room, heir.id), ...gone] : gone;
}
