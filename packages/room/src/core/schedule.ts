import type { Room } from '@flipnight/protocol/room';
import { isRefusal } from '@flipnight/rules/game';
import type { Decision, RoomContext } from './decision.ts';
import type { Due, Features } from './feature.ts';

export function nextDue({ list }: Features, room: Room, now: number): Due | null {
  let next: Due | null = null;
  for (const feature of list) {
    const due = feature.due?.(room, now);
    if (due && (!next || due.at < next.at)) next = due;
  }
  return next;
}

/** Does the first thing that is due. Where another node got there first, nothing is. */
export function tick(features: Features, room: Room, context: RoomContext): Decision {
  const due = nextDue(features, room, context.now);
  const decision = due && due.at <= context.now ? due.decide(context) : [];
  if (isRefusal(decision)) throw new Error(`The rules refused their own move: ${decision.refused}`);
  return decision;
}
