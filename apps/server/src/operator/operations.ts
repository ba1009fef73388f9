import type { RoomList, ServerStatus } from '@flipnight/protocol/operator';
import type { Rooms } from '@flipnight/room/hosting/rooms';
import { version } from '../../../../package.json' with { type: 'json' };
import type { Storage } from '../storage.ts';
import type { Tunnel } from '../tunnel/tunnel.ts';
import type { Reach } from './reach.ts';
import { listRooms, wayBackIn } from './rooms.ts';

/** What the operator's page can see and do. */
export interface Operations {
  status(): ServerStatus;
  setTunnel(on: boolean): void;
  rooms(): Promise<RoomList>;
  wayBackIn(room: string): Promise<string | null>;
  readonly storage: Storage;
  stop(): void;
}

export const operationsOn = (
  { reach, storage, tunnel, rooms }: { reach: Reach; storage: Storage; tunnel: Tunnel; rooms: Rooms },
  stop: () => void,
): Operations => ({
  status: () => ({
    ...reach.status(),
    ...storage.status(),
    version,
    tunnel: tunnel.state,
    isStoreUp: rooms.services.heartbeat.up,
  }),
  setTunnel: (on) => tunnel.set(on),
  rooms: () => listRooms(storage.store),
  wayBackIn: (id) => wayBackIn(rooms, id),
  storage,
  stop,
});
