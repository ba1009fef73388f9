import type { Destination } from '@flipnight/client/joiner';
import type { ClientOptions } from '@flipnight/client/options';
import type { RoomClient } from '@flipnight/client/room-client';
import { roomClient } from '@flipnight/client/room-client';
import { COMPACT, roomHint, socketLink, WATCHING } from '@flipnight/client/socket-link';
import type { ClientState } from '@flipnight/client/state';
import type { Address } from '@flipnight/protocol/access/addresses';
import { titlesOf } from '@flipnight/protocol/game-list';
import { isCrowded } from '@flipnight/protocol/match/state';
import type { Invitation } from '@flipnight/protocol/messages';
import { BASE } from '../device/address.ts';
import { useMemory } from '../device/memory.ts';
import { reloadIfOutdated } from '../device/release.ts';
import { forgetRoom, knownRoom, noteLeaving, noteRoom, pinSeat } from '../device/seats.ts';
import { keepSecret } from '../device/secret.ts';
import { notify } from '../ui/notify.ts';

const REMEMBERED = ['links', 'options', 'people', 'game', 'host', 'keeping'] as const;

/** Rivals' grids are drawn ten times a second, or five in a big race. */
const gatherMs = (players: number): number => (isCrowded(players) ? 200 : 100);

/** A big screen is let in as promptly as a player. */
function queryFor(link?: Address): object | undefined {
  if (link?.is === 'watch' && !link.big) return WATCHING;
  return { ...COMPACT, ...(link?.is === 'room' && roomHint(link.code)) };
}

export const serverClient = (link?: Address, dress?: ClientOptions['dress']): RoomClient =>
  roomClient(socketLink(location.origin, { path: `${BASE}/socket.io`, query: queryFor(link) }), {
    secret: useMemory.getState().secret,
    onProblem: notify,
    gatherMs,
    dress,
    isBigScreen: link && 'big' in link && link.big,
  });

/** Takes a client to a room, and keeps the browser's memory of its seats up to date. */
export function visitServer(
  client: RoomClient,
  to: Destination,
): { readonly arrived: Promise<unknown>; leave(): void } {
  const key = to.key ?? null;
  if (to.as === 'member') pinSeat(to.link, key);

  function note(): void {
    const { room, you, device, site } = client.store.getState();
    if (room && site) noteRoom(room, you ? { id: you, key: you === device ? null : key } : null, site.roomHours);
  }

  function changed({ stage, room, you, device, site }: ClientState, before: ClientState): void {
    if (you && !before.you) keepSecret();
    if (site && site !== before.site) reloadIfOutdated(site.build);
    if (stage.is === 'shut' && stage !== before.stage) {
      if (stage.code === 'noRoom' || stage.code === 'expired') forgetRoom(before.room?.links?.code ?? to.link);
      if (before.you && (stage.code === 'left' || stage.code === 'removed')) noteLeaving(to.link, before.you);
    }
    if (!room?.links || REMEMBERED.every((part) => room[part] === before.room?.[part])) return;
    const seats = knownRoom(room.links.code)?.seats ?? [];
    if (you && you !== device && key && seats.length > 0 && seats.every(({ id }) => id !== you)) notify('otherSeat');
    note();
  }

  const listening = new AbortController();
  const { signal } = listening;
  for (const type of ['online', 'pageshow', 'visibilitychange'])
    addEventListener(type, () => document.hidden || client.wake(), { signal, capture: true });
  // So that the hidden address, opened in a new tab, leads to the room that was last looked at.
  addEventListener('blur', note, { signal });
  const unsubscribe = client.store.subscribe(changed);
  return {
    arrived: client.visit(to),
    leave() {
      listening.abort();
      unsubscribe();
      client.close();
    },
  };
}

export const invitationOf = (stage: ClientState['stage']): Invitation | null =>
  stage.is === 'needsName' ? { ...stage.invitation, gameTitles: titlesOf(stage.invitation.game) } : null;
