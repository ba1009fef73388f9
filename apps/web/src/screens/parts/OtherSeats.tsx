import type { ReactNode } from 'react';
import { useMemory } from '../../device/memory.ts';
import { knownRoom, pinSeat, seatKeyFor } from '../../device/seats.ts';
import { usePartyWords } from '../../words/party/words.ts';

/** The way from this tab's seat to the browser's other seats in a room, and to one of its own. */
export function OtherSeats({ code }: { readonly code: string }): ReactNode {
  const w = usePartyWords();
  const seats = useMemory(({ rooms }) => knownRoom(code, rooms))?.seats ?? [];
  const current = seatKeyFor(code);
  const others = seats.filter(({ key, hasLeft }) => key !== current && !hasLeft);
  const offers = others.map(({ key, name }) => ({ key, label: w.room.playAs(name) }));
  if (current && seats.length > 0 && others.every(({ key }) => key)) offers.push({ key: null, label: w.room.ownSeat });
  function take(key: string | null): void {
    pinSeat(code, key);
    location.reload();
  }
  return offers.map(({ key, label }) => (
    <button key={key} type="button" onClick={() => take(key)}>
      {label}
    </button>
  ));
}
