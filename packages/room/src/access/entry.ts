import { isKeptOut } from '@flipnight/protocol/access/state';
import type { WishedProfile } from '@flipnight/protocol/commands';
import type { PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';
import { admitNamed } from '../people/joining.ts';

/** Why somebody who is not yet a member may not come in by this code, if they may not. */
export function barred(room: Room, id: PersonId, code: string): 'removed' | 'linkRenewed' | 'locked' | null {
  if (isKeptOut(room, id)) return 'removed';
  if (code !== room.links?.code) return 'linkRenewed';
  return room.options.locked ? 'locked' : null;
}

export function join(room: Room, id: PersonId, code: string, wish: WishedProfile): Decision {
  if (memberOf(room, id)) return [];
  const bar = barred(room, id, code);
  return bar ? refuse(bar) : admitNamed(room, id, id, wish);
}

export const admitScreen = ({ screens }: Room, device: PersonId): RoomEvent[] =>
  screens.includes(device) ? [] : [{ type: 'screenAdmitted', person: device }];
