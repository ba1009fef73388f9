import { batcher } from '@flipnight/protocol/batcher';
import type { Cheer } from '@flipnight/protocol/messages';
import type { Timers } from '@flipnight/protocol/timers';

const MEMBERS_MS = 150;
/** However many are watching, the players hear from them once in this long, from each node. */
const WATCHERS_MS = 1000;

type Reacted = Omit<Cheer, 'count'>;

function counted(all: readonly Reacted[]): Cheer[] {
  const cheers = new Map<string, Cheer>();
  for (const { reaction, by } of all)
    cheers.set(reaction + by, { reaction, by, count: 1 + (cheers.get(reaction + by)?.count ?? 0) });
  return [...cheers.values()];
}

/** Gives the way to add to a room's reactions, which are never stored, and are sent on together. */
export function reactionPool(
  timers: Timers,
  now: () => number,
  send: (cheers: Cheer[]) => void,
): (reacted: Reacted) => void {
  const [members, watchers] = [0, 1].map(() => batcher<Reacted>(timers, now, (all) => send(counted(all))));
  return (reacted) => (reacted.by ? members : watchers)?.add([reacted], reacted.by ? MEMBERS_MS : WATCHERS_MS);
}
