import { LIMITS } from '@flipnight/protocol/limits';
import type { Held, PersonId, Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';

/** The host's own words never wait. */
export const isHeldFrom = ({ options, host }: Room, by: PersonId): boolean => options.hold === true && by !== host;

/** A person's newer name takes the place of one that waits. */
export function hold({ held = [] }: Room, entry: Omit<Held, 'seq'>): Decision {
  const replaced = held.filter(({ by, kind }) => by === entry.by && kind === entry.kind && kind !== 'chat');
  if (held.length - replaced.length >= LIMITS.held) return refuse('waiting');
  return [...replaced.map(({ seq }) => ({ type: 'released', seq }) as const), { type: 'held', ...entry }];
}
