// The way into a room on the server. A stranger is asked their name before the socket and the rules are loaded.

import type { Destination } from '@flipnight/client/joiner';
import type { RoomClient } from '@flipnight/client/room-client';
import type { RoomAddress } from '@flipnight/protocol/access/addresses';
import type { Invitation } from '@flipnight/protocol/messages';
import { createStore, type StoreApi } from 'zustand';
import { BASE, roomPath } from '../device/address.ts';
import { useMemory } from '../device/memory.ts';
import { knownRoom, seatKeyFor } from '../device/seats.ts';

interface ArrivalState {
  readonly invitation: Invitation | null;
  readonly client: RoomClient | null;
  readonly isNoRoom: boolean;
}

export interface Arrival {
  readonly store: StoreApi<ArrivalState>;
  /** Gives the way to leave. */
  arrive(): () => void;
  /** Loads the client, once. It resolves when that has had its first reply. */
  connect(): Promise<RoomClient>;
}

function destinationOf(link: RoomAddress): Destination {
  if (link.is === 'watch') return { as: 'watcher', link: link.id };
  // A seat's key rides in the fragment, which browsers never send to a server.
  if (link.key) history.replaceState(history.state, '', BASE + roomPath(link.code, false, link.big));
  return {
    as: link.big ? 'screen' : 'member',
    link: link.code,
    key: link.key ?? seatKeyFor(link.code),
    resume: !knownRoom(link.code) || undefined,
  };
}

async function askInvitation(code: string): Promise<Invitation | { readonly refused?: 'noRoom' }> {
  const body = JSON.stringify({ secret: useMemory.getState().secret, code });
  const headers = { 'content-type': 'application/json' };
  return (await fetch(`${BASE}/api/invitation`, { method: 'POST', headers, body })).json();
}

export function arrivalAt(link: RoomAddress): Arrival {
  const store = createStore<ArrivalState>(() => ({ invitation: null, client: null, isNoRoom: false }));
  const to = destinationOf(link);
  let connecting: Promise<RoomClient> | undefined;
  let leave: (() => void) | undefined;
  let isThere = false;

  async function load(): Promise<RoomClient> {
    const { serverClient, visitServer, invitationOf } = await import('./server.ts');
    const client = serverClient(link);
    store.setState({ client });
    client.store.subscribe(
      ({ stage }, before) => stage !== before.stage && store.setState({ invitation: invitationOf(stage) }),
    );
    if (!isThere) return client;
    const visit = visitServer(client, to);
    leave = visit.leave;
    return visit.arrived.then(() => client);
  }

  function connect(): Promise<RoomClient> {
    connecting ??= load();
    return connecting;
  }

  async function ask(): Promise<unknown> {
    const isStranger = to.as === 'member' && to.resume && !to.key;
    const reply = isStranger ? await askInvitation(to.link).catch(() => null) : null;
    if (reply?.refused === 'noRoom') return store.setState({ isNoRoom: true });
    // Whoever has said who they are is waiting for an answer, which only a client hears.
    return reply && 'gameTitles' in reply && !reply.claim ? store.setState({ invitation: reply }) : connect();
  }

  return {
    store,
    connect,
    arrive() {
      isThere = true;
      void ask();
      return () => {
        isThere = false;
        leave?.();
      };
    },
  };
}
