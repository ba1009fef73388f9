import { LIMITS } from '@flipnight/protocol/limits';
import type { Refused } from '@flipnight/protocol/messages';
import type { Held, PersonId, Room } from '@flipnight/protocol/room';
import { isStruck } from '@flipnight/protocol/strikes';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';
import { isRude } from './filter.ts';

/** The host's own words never wait. */
export const isHeldFrom = ({ options, host }: Room, by: PersonId): boolean => options.hold === true && by !== host;

/** A person's newer name takes the place of one that waits. */
export function hold({ held = [] }: Room, entry: Omit<Held, 'seq'>): Decision {
  const replaced = held.filter(({ by, kind }) => by === entry.by && kind === entry.kind && kind !== 'chat');
  if (held.length - replaced.length >= LIMITS.held) return refuse('waiting');
  return [...replaced.map(({ seq }) => ({ type: 'released', seq }) as const), { type: 'held', ...entry }];
}

/** Why nobody may be called this here, if they may not. */
export function badName(room: Room, name: string): Refused | null {
  if (isStruck(room.struck, name, 'name')) return refuse('struckText');
  return room.options.filter && isRude(name, 'name') ? refuse('rude') : null;
}

/** Joins decisions, unless one is a refusal. */
export function together(...decisions: readonly Decision[]): Decision {
  return (
    decisions.find((decision) => isRefusal(decision)) ??
    decisions.flatMap((decision) => (isRefusal(decision) ? [] : decision))
  );
}
