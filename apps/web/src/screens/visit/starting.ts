import type { HostRequest } from '@flipnight/protocol/commands';
import { LIMITS } from '@flipnight/protocol/limits';
import type { RefusalCode } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/people/state';
import { parseText } from '@flipnight/protocol/text';
import type { LocalOpening } from '@flipnight/room/hosting/opening';
import { navigate } from '../../device/address.ts';
import { useMemory } from '../../device/memory.ts';
import { withPassword } from '../../session/password.ts';
import { serverClient } from '../../session/server.ts';
import type { Words } from '../../words/words.ts';

type Opening = Omit<HostRequest, 'secret'>;

/** Resolves to why not, if the server did not open the room. */
export function hostRoom(opening: Opening, tries = 2): Promise<RefusalCode | null> {
  return withPassword(async (password) => {
    const client = serverClient();
    const reply = await client.host({ ...opening, password }, tries).finally(client.close);
    if (!reply || 'refused' in reply) return reply?.refused ?? 'hostOffline';
    navigate(`/r/${reply.code}`);
    return null;
  });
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
