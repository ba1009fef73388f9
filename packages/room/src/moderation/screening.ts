import { isStruck, scrub } from '@flipnight/protocol/chat/strikes';
import type { WishedProfile } from '@flipnight/protocol/commands';
import type { Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { blotCode } from '@flipnight/protocol/text';
import { refuse } from '@flipnight/rules/game';
import { isRude } from './filter.ts';
import { isHeldFrom } from './holding.ts';

/** Typed text goes to watchers too, so the room's code, and any seat's key, is blotted out of it. */
const blotted = ({ links }: Room, text: string): string =>
  links ? blotCode(text.replace(/#seat=[\w-]+/g, '#seat=•'), links.code) : text;

/** What the host struck stays struck. */
export function screenText<Said extends object>(room: Room, said: Said): { readonly value: Said } | Refused {
  if (!('text' in said) || typeof said.text !== 'string' || !room.links) return { value: said };
  const text = blotted(room, said.text);
  if (room.options.filter && isRude(text, 'text')) return refuse('rude');
  return isStruck(room.struck, text, 'text') ? refuse('struckText') : { value: { ...said, text } };
}

/** Every text in a game's settings, such as the group's own forfeits. One that was struck is left blank. */
export const screenSettings = (room: Room, settings: object): object =>
  JSON.parse(JSON.stringify(scrub(settings, room.struck)), (key, value) =>
    key === 'text' && typeof value === 'string' ? blotted(room, value) : value,
  );

/** Why nobody may be called this here, if they may not. */
export function badName(room: Room, name: string): Refused | null {
  if (isStruck(room.struck, name, 'name')) return refuse('struckText');
  return room.options.filter && isRude(name, 'name') ? refuse('rude') : null;
}

/** The host has the last word on a name that the filter refuses: somebody who stands by it can appeal. */
export function fateOfName(room: Room, by: PersonId, { name, appeal }: WishedProfile): 'taken' | 'held' | Refused {
  const bad = badName(room, name);
  if (bad?.refused === 'rude' && appeal) return by === room.host ? 'taken' : 'held';
  return bad ?? (isHeldFrom(room, by) ? 'held' : 'taken');
}
