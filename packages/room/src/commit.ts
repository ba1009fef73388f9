import { apply, applyEvent } from '@flipnight/protocol/apply';
import type { Commit, Room } from '@flipnight/protocol/room';
import { lapseRequests } from './match.ts';
import { settleClock } from './presence.ts';

/** The next commit of a room: the events decided, and those that follow from where they leave it. */
export function makeCommit(before: Room, decided: Omit<Commit, 'seq'>): { commit: Commit; room: Room } {
  const commit = { seq: before.seq + 1, ...decided, at: Math.max(decided.at, before.at) };
  const room = apply(before, commit);
  const following = [...lapseRequests(room), ...settleClock(room, commit.at)];
  if (following.length === 0) return { commit, room };
  return { commit: { ...commit, events: [...commit.events, ...following] }, room: following.reduce(applyEvent, room) };
}
