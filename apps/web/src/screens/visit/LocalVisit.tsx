import type { RoomClient } from '@flipnight/client/room-client';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { localClient, noteLocalRoom } from '../../session/local.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import Visiting from './Visiting.tsx';

/** A room that runs in this page. */
export function InPage({
  client,
  children,
}: {
  readonly client: RoomClient | undefined;
  readonly children?: ReactNode;
}): ReactNode {
  useEffect(() => {
    void client?.visit();
    return client?.close;
  }, [client]);
  return client ? <Visiting client={client}>{children}</Visiting> : <Waiting />;
}

async function reopenRoom(id: string): Promise<RoomClient> {
  const client = await localClient(id);
  client.store.subscribe(({ room }, before) => {
    if (room && room.game !== before.room?.game) noteLocalRoom(id, room.game);
  });
  return client;
}

export default function LocalVisit({ id }: { readonly id: string }): ReactNode {
  return <InPage client={useAwaited(id, () => reopenRoom(id))} />;
}
