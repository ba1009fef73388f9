import type { PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { type KnownRoom, type KnownSeat, remember, useMemory } from './memory.ts';

const ROOMS_KEPT = 20;
const CODES_KEPT = 5;
const KEPT_HOURS = 365 * 24;
const OWN = 'own';

export const knownRoom = (code: string, rooms = useMemory.getState().rooms): KnownRoom | undefined =>
  rooms.find(({ codes }) => codes.includes(code));

/** The room that an address with no code in it stands for. */
export const latestHiddenCode = (): string | undefined =>
  (
    useMemory.getState().rooms.find(({ isHidden }) => isHidden) ??
    useMemory.getState().rooms.find(({ hasAudience }) => hasAudience)
  )?.codes[0];

const codesOf = (code: string): readonly string[] => knownRoom(code)?.codes ?? [code];

/** Keeps this tab in a seat, whatever other tabs open. */
export function pinSeat(code: string, key: string | null): void {
  try {
    for (const each of codesOf(code)) sessionStorage.setItem(`flipnight.seat.${each}`, key ?? OWN);
  } catch {
    // Storage is blocked, so a reload comes back in the browser's own seat.
  }
}

function pinnedSeat(code: string): string | undefined {
  try {
    return codesOf(code).flatMap((each) => sessionStorage.getItem(`flipnight.seat.${each}`) ?? [])[0];
  } catch {
    return undefined;
  }
}

/** The key to this tab's seat, or null for the browser's own. A new tab takes the first seat that the browser had. */
export function seatKeyFor(code: string): string | null {
  const pinned = pinnedSeat(code);
  if (pinned) return pinned === OWN ? null : pinned;
  const seats = knownRoom(code)?.seats ?? [];
  const first = seats.find(({ hasLeft }) => !hasLeft) ?? seats[0];
  return first?.key ?? null;
}

export function noteRoom(room: Room, seat: Omit<KnownSeat, 'name'> | null, hours: number): void {
  const { id, links, options } = room;
  if (!links) return;
  const { rooms } = useMemory.getState();
  const before = rooms.find((known) => known.id === id);
  const seats = [...(before?.seats ?? [])];
  if (seat) {
    const place = seats.findIndex((known) => known.id === seat.id);
    seats[place < 0 ? seats.length : place] = { ...seat, name: memberOf(room, seat.id)?.name ?? '' };
  }
  // A new tab takes the first seat, and for a kept room's owner that must be the owner's.
  seats.sort((a, b) => Number(b.id === room.keeping?.owner) - Number(a.id === room.keeping?.owner));
  const known: KnownRoom = {
    id,
    codes: [...new Set([links.code, ...(before?.codes ?? [])])].slice(0, CODES_KEPT),
    isHidden: options.hideCode,
    hasAudience: options.audience,
    game: room.game,
    host: memberOf(room, room.host)?.name ?? '',
    title: room.keeping?.text,
    until: Date.now() + Math.max(hours, room.keeping ? KEPT_HOURS : 0) * 3_600_000,
    seats,
  };
  remember({ rooms: [known, ...rooms.filter((other) => other !== before)].slice(0, ROOMS_KEPT) });
  if (seat) pinSeat(links.code, seat.key);
}

/** The seat's key is kept, so that leaving can be undone. */
export function noteLeaving(code: string, id: PersonId): void {
  const left = knownRoom(code);
  const seats = left?.seats.map((seat) => (seat.id === id ? { ...seat, hasLeft: true } : seat)) ?? [];
  remember({ rooms: useMemory.getState().rooms.map((room) => (room === left ? { ...room, seats } : room)) });
}

export const forgetRoom = (code: string): void =>
  remember({ rooms: useMemory.getState().rooms.filter(({ codes }) => !codes.includes(code)) });
