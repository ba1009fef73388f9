import { type Commit, FEATURES, type Room, type RoomEvent } from './room.ts';

type Change = (room: Room, event: RoomEvent) => Partial<Room>;

const CHANGES = new Map<string, Change[]>();
for (const changes of [...FEATURES.map(({ changes }) => changes), ...FEATURES.map(({ hears }) => hears ?? {})])
  for (const [type, change] of Object.entries(changes))
    CHANGES.set(type, [...(CHANGES.get(type) ?? []), change as Change]);

/** An event of a later release changes nothing. */
export function applyEvent(before: Room, event: RoomEvent): Room {
  let room = before;
  for (const change of CHANGES.get(event.type) ?? []) room = { ...room, ...change(room, event) };
  return room;
}

/** The one fold that the server, browsers, replays and tests share. */
export function apply(room: Room, { seq, at, events }: Commit): Room {
  return events.reduce(applyEvent, { ...room, seq, at });
}
