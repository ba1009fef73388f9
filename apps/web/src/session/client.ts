import type { RoomClient } from '@flipnight/client/room-client';
import type { ClientState } from '@flipnight/client/state';
import { BLANK_ROOM, type Room } from '@flipnight/protocol/room';
import { createContext, use } from 'react';
import { useStore } from 'zustand';

/** The room that the components inside it show: on a server, in this page, or in a replay. */
export const ClientContext = createContext<RoomClient | null>(null);

export function useClient(): RoomClient {
  const client = use(ClientContext);
  if (!client) throw new Error('This component belongs inside a room');
  return client;
}

export const useLive = <Part>(select: (state: ClientState) => Part): Part => useStore(useClient().store, select);

export const useRoom = <Part>(select: (room: Room) => Part): Part => useLive(({ room }) => select(room ?? BLANK_ROOM));

export const useIsHost = (): boolean => useLive(({ room, you }) => you !== null && room?.host === you);
