import type { Commit } from './room.ts';

// What is stored but not yet shown lies under one of two keys, and is withheld wherever commits and snapshots leave a room.

const isPrivate = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && ('secret' in value || 'forHost' in value);

/** Cheap enough for every move: such a key lies at the top of an event, or of a game's. */
export const hasSecret = ({ events }: Commit): boolean =>
  events.some((event) => isPrivate(event.type === 'played' ? event.event : event));

/** A copy with null in place of each `secret`, and of each `forHost` unless it is for the host. */
export function withhold<Value>(value: Value, isHost: boolean): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => withhold(entry, isHost)) as Value;
  const goes = (key: string): boolean => key === 'secret' || (key === 'forHost' && !isHost);
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, goes(key) ? null : withhold(entry, isHost)]),
  ) as Value;
}
