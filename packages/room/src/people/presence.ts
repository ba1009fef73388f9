import { applyEvent } from '@flipnight/protocol/apply';
import { GAMES } from '@flipnight/protocol/games';
import { gameTime } from '@flipnight/protocol/match/state';
import type { PersonId } from '@flipnight/protocol/people/state';
import { isAway, isConnected, isPresent } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';

/** Whether the room holds a run whose player is against the clock, so that going away must not buy them time. */
export const isTimedRun = ({ run, match }: Room): boolean =>
  run !== null && match !== null && GAMES[match.game].rules.runs?.isTimed?.(match.state) === true;

/** Stops or starts the game's clock, so that it runs just while somebody is there and the game is not paused. */
export function settleClock(room: Room, now: number): RoomEvent[] {
  const { match, people } = room;
  if (!match || match.result) return [];
  const shouldRun = !match.paused && !match.ready && (people.some(isConnected) || isTimedRun(room));
  if (shouldRun === (match.clock.is === 'running')) return [];
  const at = gameTime(match.clock, now);
  return [{ type: 'clockSet', clock: shouldRun ? { is: 'running', behind: now - at } : { is: 'stopped', at } }];
}

export const nodesIn = (room: Room): string[] => [...new Set(room.people.flatMap(({ nodes }) => nodes))];

/** Forgets connections through dead nodes. If they were the last, the clock stopped when those nodes did. */
function dropLost(room: Room, lost: ReadonlyMap<string, number>): RoomEvent[] {
  const lastBeats = nodesIn(room).flatMap((node) => lost.get(node) ?? []);
  if (lastBeats.length === 0) return [];
  const events = room.people
    .filter(({ nodes }) => nodes.some((node) => lost.has(node)))
    .map(
      ({ id, nodes }): RoomEvent => ({ type: 'connected', person: id, nodes: nodes.filter((node) => !lost.has(node)) }),
    );
  return [...events, ...settleClock(events.reduce(applyEvent, room), Math.max(room.at, ...lastBeats))];
}

/** Brings the room's record of who is connected through this node into line with who is. */
export function syncPresence(
  room: Room,
  node: string,
  here: ReadonlySet<PersonId>,
  lost: ReadonlyMap<string, number>,
): RoomEvent[] {
  const dropped = dropLost(room, lost);
  const { people } = dropped.reduce(applyEvent, room);
  // Nobody's grace runs out while the whole room is empty or down.
  const waking = !people.some(isConnected) && people.some((person) => isPresent(person) && here.has(person.id));
  const changed = people.filter(isPresent).flatMap((person): RoomEvent[] => {
    const isHere = here.has(person.keeper ?? person.id);
    if (isHere === person.nodes.includes(node) && !(waking && isAway(person) && !person.isAbsent)) return [];
    const others = person.nodes.filter((other) => other !== node);
    return [{ type: 'connected', person: person.id, nodes: isHere ? [...others, node] : others }];
  });
  return [...dropped, ...changed];
}

/** After a jump of the clock, everybody's grace starts again. */
export const restartGraces = ({ people }: Room): RoomEvent[] =>
  people
    .filter((person) => isPresent(person) && isAway(person) && !person.isAbsent)
    .map(({ id }) => ({ type: 'connected', person: id, nodes: [] }));
