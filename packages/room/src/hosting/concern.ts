import { GAMES } from '@flipnight/protocol/games';
import { unready } from '@flipnight/protocol/match/seating';
import { isPlaying } from '@flipnight/protocol/match/state';
import { memberOf, type PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { item } from '@flipnight/rules/lists';
import { heirOf } from '../people/host.ts';

/** Why a member's link matters just now: the table is waiting for them, or their claim would be judged by its round trip. */
export type Concern = 'none' | 'awaited' | 'racing';

/** A connection that can be timed, and watched more closely than heartbeats do. */
export interface ProbedLink {
  roundTrip(): number;
  setConcern(concern: Concern): void;
}

function awaited(room: Room): PersonId[] {
  const { match } = room;
  // Only the host can go on from here, so somebody must stand in for one who has gone.
  const host = heirOf(room) ? [room.host] : [];
  if (!match || !isPlaying(room) || match.paused) return host;
  if (match.ready) return [...host, ...unready(room).map(({ id }) => id)];
  const { asks, waitsFor, hostPlaysForAll } = GAMES[match.game].rules;
  if (hostPlaysForAll) return host;
  return (asks ?? waitsFor)?.(match.state).map((seat) => item(match.players, seat).id) ?? [];
}

/** By whose device it is. Anybody who is left out is of no concern. */
export function concernsIn(room: Room): Map<PersonId, Concern> {
  const { match } = room;
  try {
    const isRace = match?.clock.is === 'running' && !match.result && GAMES[match.game].rules.isRace?.(match.state);
    const people = isRace ? match.players.map(({ id }) => id) : awaited(room);
    return new Map(people.map((id) => [memberOf(room, id)?.keeper ?? id, isRace ? 'racing' : 'awaited']));
  } catch {
    // The room's next step will meet the same fault in its rules, and report it.
    return new Map();
  }
}
