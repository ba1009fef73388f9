import { apply, applyEvent } from '@flipnight/protocol/apply';
import type { Commit, Room, RoomEvent } from '@flipnight/protocol/room';
import { lapseGuests } from './guests.ts';
import { nextNight, ownerReturns } from './keeping.ts';
import { lapseRequests } from './match.ts';
import { settleReady } from './night.ts';
import { settleClock } from './presence.ts';

/** What follows from any decision, in order: each sees the room as the one before it left it. */
const CONSEQUENCES: readonly ((room: Room, before: Room) => RoomEvent[])[] = [
  lapseGuests,
  lapseRequests,
  ownerReturns,
  settleReady,
  (room) => settleClock(room, room.at),
];

/** The next commit of a room: the events decided, and those that follow from where they leave it. */
export function makeCommit(before: Room, decided: Omit<Commit, 'seq'>): { commit: Commit; room: Room } {
  const at = Math.max(decided.at, before.at);
  // Who is absent is told from who is connected, so a change in that comes first.
  const isPresence = decided.events.some(({ type }) => type === 'connected') && decided.by === undefined;
  const events = isPresence
    ? [...decided.events, ...nextNight(before, at)]
    : [...nextNight(before, at), ...decided.events];
  const commit = { seq: before.seq + 1, ...decided, at, events };
  let room = apply(before, commit);
  for (const follows of CONSEQUENCES) {
    for (const event of follows(room, before)) {
      events.push(event);
      room = applyEvent(room, event);
    }
  }
  return { commit, room };
}
