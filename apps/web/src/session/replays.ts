import type { RefusalCode, Replay } from '@flipnight/protocol/messages';
import { BASE } from '../device/address.ts';
import { isDailyRoom } from '../device/daily.ts';
import { useMemory } from '../device/memory.ts';

export async function fetchReplay(id: string): Promise<Replay | 'noReplay' | 'damaged' | 'offline'> {
  try {
    if (isDailyRoom(id) || useMemory.getState().localRooms.some((room) => id.startsWith(room.id)))
      return (await (await import('./local.ts')).localReplay(id)) ?? 'noReplay';
    const response = await fetch(`${BASE}/api/replays/${encodeURIComponent(id)}`);
    if (response.ok) return (await response.json()) as Replay;
    if (response.status === 404) return 'noReplay';
    return (await response.json()).refused === 'damaged' ? 'damaged' : 'offline';
  } catch {
    return 'offline';
  }
}

/** A finished game's own state at its start, and its own events. */
export interface GameRecord<State, Event> {
  readonly opening: State;
  readonly events: readonly Event[];
}

let latest: { readonly id: string; readonly record: Promise<GameRecord<unknown, unknown> | RefusalCode> } | undefined;

/** The ending and its review both ask for it, so the latest is kept unless it failed. */
export function fetchRecord<State, Event>(id: string): Promise<GameRecord<State, Event> | RefusalCode> {
  if (latest?.id !== id) {
    const record = fetchReplay(id).then((replay) => {
      if (typeof replay === 'string') {
        latest = undefined;
        return replay;
      }
      const all = replay.commits.flatMap(({ events }) => events);
      return {
        opening: all.find((event) => event.type === 'started')?.match.state,
        events: all.flatMap((event) => (event.type === 'played' ? [event.event] : [])),
      };
    });
    latest = { id, record };
  }
  return latest.record as Promise<GameRecord<State, Event> | RefusalCode>;
}
