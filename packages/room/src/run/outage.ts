import { GAMES } from '@flipnight/protocol/games';
import { gameTime } from '@flipnight/protocol/match/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { isTimedRun } from '../people/presence.ts';

/** The node whose loss would be an outage for a run, though its player has left it. A page that reloads is no outage. */
export const nodesTiming = (room: Room): string[] =>
  room.run?.challenge && room.run.node && isTimedRun(room) ? [room.run.node] : [];

/** Lets the game make up for the server having stopped, at any of these times, while its player was against the clock. */
export function afterOutage(room: Room, stops: readonly number[], now: number): RoomEvent[] {
  const { match } = room;
  if (!match || stops.length === 0 || nodesTiming(room).length === 0) return [];
  const [stoppedAt = 0, at = 0] = [Math.min(...stops), now].map((time) => gameTime(match.clock, time));
  const events = GAMES[match.game].rules.runs?.afterOutage?.(match.state, stoppedAt, at) ?? [];
  return events.map((event) => ({ type: 'played', event }));
}
