import type { HostRequest } from '@flipnight/protocol/commands';
import { LIMITS } from '@flipnight/protocol/limits';
import type { RefusalCode } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/people/state';
import { parseText } from '@flipnight/protocol/text';
import type { LocalOpening } from '@flipnight/room/hosting/opening';
import { navigate } from '../../device/address.ts';
import { remember, useMemory } from '../../device/memory.ts';
import { serverClient } from '../../session/server.ts';
import type { Words } from '../../words/words.ts';

type Opening = Omit<HostRequest, 'secret'>;

/** Just typed, and remembered only once the server has taken it. */
let typedPassword = '';

export function tryPassword(password: string): void {
  typedPassword = password;
}

/** Resolves to why not, if the server did not open the room. */
export async function hostRoom(opening: Opening, tries = 2): Promise<RefusalCode | null> {
  const client = serverClient();
  const typed = typedPassword;
  typedPassword = '';
  const password = typed || useMemory.getState().hostPassword || undefined;
  const reply = await client.host({ ...opening, password }, tries).finally(client.close);
  if (!reply) return 'hostOffline';
  if ('refused' in reply) {
    if (reply.refused === 'needPassword') remember({ hostPassword: '' });
    if (reply.refused === 'needPassword' && typed) return 'wrongPassword';
    return reply.refused === 'tooManyGuesses' ? 'tooManyPasswords' : reply.refused;
  }
  if (typed) remember({ hostPassword: typed });
  navigate(`/r/${reply.code}`);
  return null;
}

/** A game on one device needs no server. */
export async function playHere(opening: LocalOpening): Promise<null> {
  const id = await (await import('../../session/local.ts')).hostLocally(opening);
  if (id) navigate(`/here/${id}`);
  return null;
}

/** On the server if that can be reached, so that others can use their own phones, and otherwise in the page. */
export async function hostAnywhere(opening: Opening): Promise<RefusalCode | null> {
  const problem = await hostRoom(opening, 1);
  if (problem !== 'hostOffline') return problem;
  await playHere(opening);
  return 'movedHere';
}

/** With nobody to invite, nobody needs a name. */
export function anyProfile(w: Words): Profile {
  const typed = useMemory.getState().profile;
  return { ...typed, name: parseText(typed.name, LIMITS.name) ?? w.pictures[typed.picture] ?? '' };
}
