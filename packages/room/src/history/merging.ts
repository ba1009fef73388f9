import { applyEvent } from '@flipnight/protocol/apply';
import type { Merge } from '@flipnight/protocol/history/state';
import { LIMITS } from '@flipnight/protocol/limits';
import { isPlaying, seatOf } from '@flipnight/protocol/match/state';
import { counted, tableOf } from '@flipnight/protocol/night/results';
import type { GameResult } from '@flipnight/protocol/night/state';
import { endsOf, isMergedAway } from '@flipnight/protocol/people/identity';
import type { Person, PersonId, Player } from '@flipnight/protocol/people/state';
import { isConnected, memberOf, playerOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { handOver } from '../people/host.ts';
import { rename } from '../people/profile.ts';

/** Of two entries, the seat that carries on is the owner's, or else the one that is most in use. */
function claimToStay(room: Room, id: PersonId): number {
  const person = memberOf(room, id);
  if (!person) return room.people.some((each) => each.id === id) ? 1 : 0;
  const signs = [id === room.keeping?.owner, !person.bot, isConnected(person) && !person.keeper, isConnected(person)];
  return signs.reduce((claim, sign) => claim * 2 + Number(sign), 2);
}

/** Whatever the retired entry had in hand passes to the other: the host's job, a seat in play, and those who share its device. */
function handOn(room: Room, retired: Person, kept: Person): RoomEvent[] {
  const seat = isPlaying(room) && seatOf(room, kept.id) === null ? seatOf(room, retired.id) : null;
  const guests = room.people.filter(({ keeper }) => keeper === retired.id);
  return [
    ...(room.host === retired.id ? [handOver(room, kept.id)] : []),
    ...(seat === null ? [] : [{ type: 'seatTaken', seat, player: playerOf(kept) } as const]),
    ...guests.map(
      ({ id }): RoomEvent => ({
        type: 'changed',
        person: id,
        change: { keeper: id === kept.id ? null : (kept.keeper ?? kept.id) },
      }),
    ),
    { type: 'changed', person: retired.id, change: { role: 'left', wantsSeat: null } },
    { type: 'connected', person: retired.id, nodes: [] },
  ];
}

/** `results` are the room's whole history, which also has those who no longer have a place in it. */
export function merge(room: Room, from: PersonId, into: PersonId, results: readonly GameResult[] = []): Decision {
  const { merges } = room;
  if (from === into || isMergedAway(room, from) || isMergedAway(room, into)) return refuse('badTarget');
  if (merges.length >= LIMITS.merges) return refuse('historyFull');
  const known = (id: PersonId): Player | undefined =>
    [...room.people, ...tableOf(counted(results, room)).map(({ player }) => player)].find((player) => player.id === id);
  const keepsFrom = claimToStay(room, from) > claimToStay(room, into);
  const [kept, retired] = (keepsFrom ? [from, into] : [into, from]).map((id) => memberOf(room, id));
  const [was, look] = [known(from), known(into)];
  const takesName = keepsFrom && was && look?.name;
  const made: Merge = {
    from,
    into,
    ...(keepsFrom && { keepsFrom }),
    ...(takesName && { was: playerOf(was) }),
    ...(retired && retired.role !== 'left' && { role: retired.role }),
  };
  const events: RoomEvent[] = [
    { type: 'mergesSet', merges: [...merges, made] },
    ...(retired && kept ? handOn(room, retired, kept) : []),
  ];
  return allOf(events, takesName ? rename(events.reduce(applyEvent, room), from, look) : []);
}

/** Of several merges of one entry, the latest is undone. */
export function unmerge(room: Room, from: PersonId): Decision {
  const { merges } = room;
  const made = merges.findLast((each) => each.from === from);
  if (!made) return refuse('noSuchPerson');
  const { retired } = endsOf(made);
  const { was, role } = made;
  const person = room.people.find(({ id }) => id === retired);
  const events: RoomEvent[] = [
    { type: 'mergesSet', merges: merges.filter((each) => each !== made) },
    ...(person && role && !room.banned.includes(retired)
      ? [{ type: 'changed', person: retired, change: { role } } as const]
      : []),
  ];
  return allOf(events, was ? rename(events.reduce(applyEvent, room), from, was) : []);
}
