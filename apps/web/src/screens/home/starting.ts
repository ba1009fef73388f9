import type { HostRequest } from '@flipnight/protocol/commands';
import { navigate } from '../../device/address.ts';
import { serverClient } from '../../session/server.ts';
import { notify } from '../../ui/notify.ts';

type Opening = Omit<HostRequest, 'secret'>;

async function onServer(opening: Opening, tries: number): ReturnType<ReturnType<typeof serverClient>['host']> {
  const client = serverClient();
  const reply = await client.host(opening, tries).finally(client.close);
  if (reply && 'code' in reply) navigate(`/r/${reply.code}`);
  return reply;
}

export async function hostRoom(opening: Opening): Promise<void> {
  const reply = await onServer(opening, 2);
  if (!reply || 'refused' in reply) notify(reply?.refused ?? 'hostOffline');
}

export async function playHere(opening: Opening, bots = 0): Promise<void> {
  const id = await (await import('../../session/local.ts')).hostLocally(opening, bots);
  if (id) navigate(`/here/${id}`);
}

/** On the server if it can be, so that a friend can be asked in, and otherwise in the page. */
export async function playAlone(opening: Opening): Promise<void> {
  const reply = await onServer(opening, 1);
  if (!reply || 'refused' in reply) await playHere(opening);
}
