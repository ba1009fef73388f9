import type { Command } from '@flipnight/protocol/commands';
import type { Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from './decision.ts';
import type { Around, Features } from './feature.ts';
import type { Who } from './route.ts';

export function forbidden(room: Room, by: PersonId, who: Who): Refused | null {
  if (who === 'anybody' || who === 'watcher') return null;
  if (!memberOf(room, by)) return refuse(room.banned.includes(by) ? 'removed' : 'notInRoom');
  if (who === 'host') return by === room.host ? null : refuse('notHost');
  return who === 'owner' && by !== room.keeping?.owner ? refuse('notOwner') : null;
}

export function decide(features: Features, room: Room, by: PersonId, command: Command, context: RoomContext): Decision {
  const route = features.routes[command.type];
  let next = (now: Room): Decision => route.decide?.(now, command, by, context) ?? [];
  for (const { around, bars } of features.list) {
    const bar = bars?.(room, command);
    if (bar) return bar;
    const [outer, inner] = [around?.[command.type] as Around<Command> | undefined, next];
    if (outer) next = (now) => outer(now, command, inner);
  }
  return forbidden(room, by, route.who) ?? next(room);
}

/** How much of a room's log counts toward its limit. A challenge holds no game, so its log is trimmed as it goes. */
export const historyLength = ({ seq, keeping, night, challenge }: Room): number =>
  challenge ? 0 : seq - (keeping ? night : 0);
