import type { RoomClient } from '@flipnight/client/room-client';
import { type ReactNode, useEffect, useState } from 'react';
import { ClientContext } from '../../session/client.ts';
import { localClient, noteLocalRoom } from '../../session/local.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { Visiting } from './Visit.tsx';

/** The address of a room that runs in this page. */
export default function LocalVisit({ id }: { readonly id: string }): ReactNode {
  const [client, setClient] = useState<RoomClient | null>(null);
  useEffect(() => void localClient(id).then(setClient), [id]);
  useEffect(() => {
    if (!client) return;
    const unsubscribe = client.store.subscribe(({ room }, before) => {
      if (room && room.game !== before.room?.game) noteLocalRoom(id, room.game);
    });
    void client.visit();
    return () => {
      unsubscribe();
      client.close();
    };
  }, [client, id]);
  return client ? (
    <ClientContext value={client}>
      <Visiting />
    </ClientContext>
  ) : (
    <Waiting />
  );
}
