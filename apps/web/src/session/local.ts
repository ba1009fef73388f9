// Rooms that run in the page. Only `import()` leads here, so that no other page loads the rules and the room.
import './no-eval.ts';
import { inProcess } from '@flipnight/client/in-process';
import type { ClientOptions } from '@flipnight/client/options';
import { type RoomClient, roomClient } from '@flipnight/client/room-client';
import type { GameId } from '@flipnight/protocol/game-list';
import type { Replay } from '@flipnight/protocol/messages';
import { randomId } from '@flipnight/protocol/random-id';
import type { Room } from '@flipnight/protocol/room';
import { systemTimers } from '@flipnight/protocol/timers';
import { memoryLog } from '@flipnight/room/core/memory-log';
import { loadRoom } from '@flipnight/room/core/records';
import { connectAlone, LOCAL_RETENTION } from '@flipnight/room/hosting/local';
import type { LocalOpening } from '@flipnight/room/hosting/opening';
import { readReplay } from '@flipnight/room/hosting/replays';
import type { RunOpening } from '@flipnight/room/run/opening';
import { fairDice } from '@flipnight/rules/random';
import { remember, useMemory } from '../device/memory.ts';
import { notify } from '../ui/notify.ts';
import { openBrowserLog } from './browser-log.ts';

type Opening = LocalOpening | RunOpening;

/** Starting one more deletes the one that was used longest ago. */
const ROOMS_KEPT = 4;
const BEATS = 'flipnight.beat.';

const opened = openBrowserLog();
const dice = fairDice(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

/** Where storage is blocked, a game's clock is taken to have stopped at its last move. */
function inStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** When a room last ran in this browser. 0 if it never has, or has been deleted. */
export const lastBeatOf = (id: string): number => Number(inStorage((storage) => storage.getItem(BEATS + id))) || 0;

/** Null if it is damaged. */
export const storedRoom = async (id: string): Promise<Room | null> => loadRoom(await opened, id).catch(() => null);

export async function localClient(id: string, opening?: Opening, dress?: ClientOptions['dress']): Promise<RoomClient> {
  const lastBeat = {
    read: () => lastBeatOf(id),
    write: (at: number) => inStorage((storage) => storage.setItem(BEATS + id, String(at))),
  };
  const options = {
    lastBeat,
    dice,
    log: await opened,
    clock: Date.now,
    steady: () => performance.now(),
    timers: systemTimers,
  };
  return roomClient(
    inProcess((connection) => connectAlone(options, id, opening, connection)),
    { onProblem: notify, dress },
  );
}

/** A room that is never stored, and ends with its client. */
export function passingClient(opening: Opening, dress?: ClientOptions['dress']): RoomClient {
  const options = { dice, log: memoryLog(), clock: () => Math.round(performance.now()), timers: systemTimers };
  return roomClient(
    inProcess((connection) => connectAlone(options, randomId(8), opening, connection)),
    { onProblem: notify, dress },
  );
}

export function noteLocalRoom(id: string, game: GameId): void {
  const { localRooms } = useMemory.getState();
  const at = localRooms.find((room) => room.id === id)?.at ?? Date.now();
  const rooms = [{ id, game, at }, ...localRooms.filter((room) => room.id !== id)];
  remember({ localRooms: rooms.slice(0, ROOMS_KEPT) });
  for (const old of rooms.slice(ROOMS_KEPT)) void forgetLocalRoom(old.id);
}

export async function forgetLocalRoom(id: string): Promise<void> {
  inStorage((storage) => storage.removeItem(BEATS + id));
  await opened.then((log) => log.forget(id)).catch(() => {});
}

/** Opens a room in this browser, and resolves to its id; or to null, having said why not. */
export async function hostLocally(opening: LocalOpening): Promise<string | null> {
  const id = randomId(8);
  const client = await localClient(id, opening);
  const reply = await client.visit();
  const isOpen = reply !== null && 'room' in reply;
  if (isOpen) noteLocalRoom(id, opening.game);
  else notify(reply?.refused ?? 'fault');
  client.close();
  return isOpen ? id : null;
}

export const localReplay = async (id: string): Promise<Replay | null> =>
  readReplay({ log: await opened, clock: Date.now, retention: LOCAL_RETENTION }, id);
