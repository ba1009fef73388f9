import type { Refused } from '@flipnight/protocol/messages';
import { playerOf } from '@flipnight/protocol/questions';
import type { Person, Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';
import { isStruck } from './people.ts';

/** Typed text goes to watchers too, so the room's code is blotted out of it. What the host struck stays struck. */
export function screenText<Said extends object>(room: Room, said: Said): { readonly value: Said } | Refused {
  if (!('text' in said) || typeof said.text !== 'string' || !room.links) return { value: said };
  const text = said.text.replace(new RegExp([...room.links.code].join('[\\s-]*'), 'gi'), '••••••');
  return isStruck(room, text) ? refuse('struckText') : { value: { ...said, text } };
}

export function chat(room: Room, person: Person, text: string): Decision {
  if (!room.options.chat) return refuse('switchedOff');
  const said = screenText(room, { text });
  return isRefusal(said) ? said : [{ type: 'said', by: playerOf(person), text: said.value.text }];
}
