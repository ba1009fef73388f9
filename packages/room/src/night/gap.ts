import { isPlaying } from '@flipnight/protocol/match/state';
import { isConnected } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';

/** In a kept room, a game this long after the last belongs to another night. */
const NIGHT_GAP_MS = 8 * 3_600_000;

/** Whatever happens in a kept room long after its last game is the start of another night, unless people are at a game. */
export function nextNight(room: Room, now: number): RoomEvent[] {
  if (!room.keeping || (isPlaying(room) && room.people.some(isConnected))) return [];
  const hasPlayed = !isPlaying(room) && room.past.at(-1)?.night === room.night;
  const since = hasPlayed ? (room.past.at(-1)?.at ?? room.at) : room.at;
  return now - since > NIGHT_GAP_MS ? [{ type: 'cleared' }, { type: 'nightBegan', afterGap: true }] : [];
}
