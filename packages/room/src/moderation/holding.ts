import type { Held } from '@flipnight/protocol/chat/state';
import { LIMITS } from '@flipnight/protocol/limits';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';

/** The host's own words never wait. */
export const isHeldFrom = ({ options, host }: Room, by: PersonId): boolean => options.hold && by !== host;

export const released = (held: readonly Held[]): RoomEvent[] => held.map(({ seq }) => ({ type: 'released', seq }));

/** A newer name or move takes the place of one that waits, so there is always room for those. Lines of chat pile up. */
export function hold({ held }: Room, entry: Omit<Held, 'seq'>): Decision {
  const alike = held.filter(({ kind }) => kind === entry.kind);
  const own = alike.filter(({ by }) => by === entry.by);
  if (entry.kind !== 'chat') return [...released(own), { type: 'held', ...entry }];
  return alike.length >= LIMITS.held && own.length >= LIMITS.heldEach
    ? refuse('waiting')
    : [{ type: 'held', ...entry }];
}

/** Whoever loses their place takes their waiting words with them. */
export function lapseHeld(room: Room, before: Room): RoomEvent[] {
  if (room.held.length === 0 || room.people === before.people) return [];
  const isIn = ({ people }: Room, by: PersonId): boolean => people.some(({ id }) => id === by);
  return released(room.held.filter(({ by }) => isIn(before, by) && !isIn(room, by)));
}
