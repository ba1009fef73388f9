import { isSeatOpen } from '@flipnight/protocol/match/seating';
import { seatOf } from '@flipnight/protocol/match/state';
import type { Person } from '@flipnight/protocol/people/state';
import { memberOf, playerOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';
import { removal } from '../people/leaving.ts';

export function askSeat(room: Room, person: Person, seat: number | null): Decision {
  if (seat !== null && (seatOf(room, person.id) !== null || !isSeatOpen(room, seat))) return refuse('seatTaken');
  return [{ type: 'changed', person: person.id, change: { wantsSeat: seat } }];
}

export function answerSeat(room: Room, person: Person, agreed: boolean): Decision {
  const seat = person.wantsSeat;
  if (seat === null) return refuse('stale');
  if (!agreed) return askSeat(room, person, null);
  if (!isSeatOpen(room, seat) || seatOf(room, person.id) !== null) return refuse('seatTaken');
  const bot = memberOf(room, room.match?.players[seat]?.id ?? null);
  return [
    { type: 'changed', person: person.id, change: { wantsSeat: null, role: 'player' } },
    { type: 'seatTaken', seat, player: playerOf(person) },
    ...(bot ? [removal({ ...room, match: null }, bot.id, false)] : []),
  ];
}

/** Ends the requests for seats that are no longer to be had. */
export const lapseRequests = (room: Room): RoomEvent[] =>
  room.people
    .filter(({ wantsSeat }) => wantsSeat !== null && !isSeatOpen(room, wantsSeat))
    .map(({ id }) => ({ type: 'changed', person: id, change: { wantsSeat: null } }));
