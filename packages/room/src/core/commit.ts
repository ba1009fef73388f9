import { apply, applyEvent } from '@flipnight/protocol/apply';
import type { Commit, Room, RoomEvent } from '@flipnight/protocol/room';
import type { Circumstances, Features } from './feature.ts';
import { JUMP_MS } from './timings.ts';

export const broughtByTime = ({ list }: Features, room: Room, now: number): RoomEvent[] =>
  list.flatMap((feature) => feature.before?.(room, now) ?? []);

/** The next commit of a room: the events decided, and those that follow from where they leave it. */
export function makeCommit(
  features: Features,
  before: Room,
  decided: Omit<Commit, 'seq'>,
  circumstances: Circumstances,
): { commit: Commit; room: Room } {
  // Nodes' clocks differ a little, and that must not turn time back. A jump does.
  const at = before.at - decided.at > JUMP_MS ? decided.at : Math.max(decided.at, before.at);
  // Who is absent is told from who is connected, so a change in that comes first.
  const isPresence = decided.events.some(({ type }) => type === 'connected') && decided.by === undefined;
  const lapsed = broughtByTime(features, before, at - circumstances.setForward);
  const events = isPresence ? [...decided.events, ...lapsed] : [...lapsed, ...decided.events];
  const commit = { seq: before.seq + 1, ...decided, at, events };
  let room = apply(before, commit);
  for (const { after = [] } of features.list)
    for (const follows of after)
      for (const event of follows(room, before, circumstances)) {
        events.push(event);
        room = applyEvent(room, event);
      }
  return { commit, room };
}
