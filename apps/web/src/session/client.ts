import type { RoomClient } from '@flipnight/client/room-client';
import { BLANK_ROOM, type Room } from '@flipnight/protocol/room';
import { systemTimers } from '@flipnight/protocol/timers';
import { createContext, use } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { asShown, type Shown } from './as-shown.ts';

/** The room that the components inside it show: on a server, in this page, or in a replay. */
export const ClientContext = createContext<RoomClient | null>(null);

export function useClient(): RoomClient {
  const client = use(ClientContext);
  if (!client) throw new Error('This component belongs inside a room');
  return client;
}

const shownBy = new WeakMap<RoomClient, StoreApi<Shown>>();

/** Part of the client's state, as shown: without whatever a card that is still face down has changed. */
export function useLive<Part>(select: (state: Shown) => Part): Part {
  const client = useClient();
  const shown = shownBy.get(client) ?? asShown(client, systemTimers);
  shownBy.set(client, shown);
  return useStore(shown, select);
}

export const useRoom = <Part>(select: (room: Room) => Part): Part => useLive(({ room }) => select(room ?? BLANK_ROOM));

export const useIsHost = (): boolean => useLive(({ room, you }) => you !== null && room?.host === you);
