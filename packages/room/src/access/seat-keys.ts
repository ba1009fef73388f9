import type { SeatKey } from '@flipnight/protocol/access/state';
import { devicesOf, isKeptOut } from '@flipnight/protocol/access/state';
import { identityOf } from '@flipnight/protocol/people/identity';
import type { PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';

/** A hash that cannot be undone, in letters, digits, "-" and "_". */
export type Digest = (text: string) => string;

/** A browser has one secret for all rooms. Its key to one room can be handed on without giving the others away. */
export const keyOf = (digest: Digest, secret: string, room: string): string => digest(`key ${room} ${secret}`);

/** Who holds a key. The hash is the public id, so there is no table of secrets to leak. */
export const personOf = (digest: Digest, key: string): PersonId => digest(`person ${key}`).slice(0, 16);

/** Who a browser is in one room. */
export interface Identity {
  /** The id that its own secret gives it. */
  readonly device: PersonId;
  /** The same, unless it holds another seat by a seat link. */
  readonly seat: PersonId;
  /** Whose that seat is, once merges are followed. */
  readonly person: PersonId;
  /** The key for this seat's link, until the links are renewed. */
  readonly key: string;
  /** What the room must remember, for it to keep the seat and for that link to work. */
  readonly keys: readonly SeatKey[];
}

/** Whose seat a key opens for a browser, if anybody's. */
function seatFor(digest: Digest, room: Room, mark: string, device: PersonId): PersonId | null {
  const noted = room.seatKeys.find((key) => key.mark === mark && (key.device === device || key.device === null));
  if (noted) return noted.person;
  if (room.keeping?.secret && personOf(digest, room.keeping.secret) === mark) return room.keeping.owner;
  const isKnown = room.banned.includes(mark) || room.people.some(({ id }) => id === mark);
  return isKnown && !room.renewed ? mark : null;
}

/** A browser that `resumes` has forgotten the room, and with it any key. It gets the seat that it last held by one. */
export function identify(digest: Digest, room: Room, secret: string, given?: string, resumes = false): Identity {
  const own = keyOf(digest, secret, room.id);
  const device = personOf(digest, own);
  // A removed browser stays out, whatever seat link it has been given.
  const linked = given && !isKeptOut(room, device) ? seatFor(digest, room, personOf(digest, given), device) : null;
  // The host has agreed that this browser is somebody who lost their secret.
  const claimed = room.seatKeys.find((key) => key.mark === device && key.device === device)?.person;
  const held =
    resumes && !memberOf(room, device)
      ? room.seatKeys.findLast((key) => key.device === device && memberOf(room, key.person))?.person
      : undefined;
  const person = linked ?? claimed ?? held ?? device;
  const opener = given && linked && linked !== device ? given : own;
  // A seat link must never carry the owner's recovery key, nor a key that works on one device alone.
  const needsKey = room.renewed || (person !== device && (opener === own || opener === room.keeping?.secret));
  const key = needsKey ? keyOf(digest, own, `${person} ${room.links?.code}`) : opener;
  const keys = [
    ...(person === device ? [] : [{ mark: personOf(digest, opener), person, device }]),
    ...(needsKey ? [{ mark: personOf(digest, key), person, device: null }] : []),
  ];
  return { device, seat: person, person: identityOf(room, person), key, keys };
}

export const noteKeys = ({ seatKeys }: Room, { keys }: Identity): RoomEvent[] =>
  keys
    .filter((key) => !seatKeys.some(({ mark, device }) => mark === key.mark && device === key.device))
    .map((key) => ({ type: 'keyNoted', key }));

export const hasMovedFrom = (room: Room, { person, device }: Identity): boolean =>
  (devicesOf(room, person).at(-1) ?? person) !== device;
