import { randomBytes } from 'node:crypto';
import { isChallengeId } from '@flipnight/protocol/challenge/state';
import type { ListedRoom, RoomList } from '@flipnight/protocol/operator';
import { ownerOf } from '@flipnight/protocol/people/identity';
import { personOf } from '@flipnight/room/access/seat-keys';
import { loadRoom } from '@flipnight/room/core/records';
import type { Rooms } from '@flipnight/room/hosting/rooms';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { isCounted } from '../store/ids.ts';
import type { Store } from '../store/store.ts';

const MOST_LISTED = 100;

/** Read from the store, so that a look at the list brings no room into memory. Kept rooms come first, and then the latest. */
export async function listRooms(store: Store, most = MOST_LISTED): Promise<RoomList> {
  const ids = (await store.rooms(Number.MAX_SAFE_INTEGER)).filter((id) => isCounted(id) && !isChallengeId(id));
  const rooms: ListedRoom[] = [];
  let unreadable = 0;
  for (const id of ids.slice(0, most)) {
    const room = await loadRoom(store, id).catch(() => null);
    if (!room) unreadable++;
    if (!room?.links || room.isDeleted) continue;
    const { keeping, people, at } = room;
    const owner = people.find((person) => person.id === ownerOf(room))?.name ?? '';
    rooms.push({ id, at, owner, code: room.links.code, title: keeping?.text ?? '', isKept: keeping !== null });
  }
  return { rooms, unreadable, isCut: ids.length > most };
}

/** The path by which a room's owner, or else its host, gets back in from any browser. The others can then ask them. */
export async function wayBackIn(rooms: Rooms, id: string): Promise<string | null> {
  const live = await rooms.open(id).catch(() => refuse('damaged'));
  if (isRefusal(live)) return null;
  const { keeping, links } = live.room;
  const key = keeping?.secret ?? randomBytes(32).toString('base64url');
  await live.sync();
  const noted = await live.run(() =>
    keeping
      ? []
      : [
          {
            type: 'keyNoted',
            key: { mark: personOf(rooms.platform.digest, key), person: ownerOf(live.room), device: null },
          },
        ],
  );
  return isRefusal(noted) ? null : `/r/${links?.code}#seat=${key}`;
}
