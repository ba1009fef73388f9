import type { Refused } from '@flipnight/protocol/messages';
import type { PersonId, RoomEvent } from '@flipnight/protocol/room';
import type { Random } from '@flipnight/rules/random';

export type Decision = readonly RoomEvent[] | Refused;

/** All that a decision may know beyond the room. */
export interface RoomContext {
  readonly now: number;
  readonly random: Random;
  readonly roundTrip: (person: PersonId) => number;
}
