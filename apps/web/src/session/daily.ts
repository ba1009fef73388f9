// A daily is a run in the page, whose seed is its date.

import type { ClientOptions } from '@flipnight/client/options';
import type { RoomClient } from '@flipnight/client/room-client';
import type { GameId } from '@flipnight/protocol/game-list';
import type { Room } from '@flipnight/protocol/room';
import { parOf, RUN_MATCH, type RunOpening } from '@flipnight/room/run/opening';
import { PAR, type Trace } from '@flipnight/rules/run';
import { dailyRoom, noteDay, useDailies } from '../device/daily.ts';
import { forgetLocalRoom, lastBeatOf, localClient, passingClient, storedRoom } from './local.ts';

export interface Daily {
  readonly game: GameId;
  readonly path: string;
  readonly room: string;
}

/** Finished days whose moves are kept, for their reviews. */
const ROOMS_KEPT = 3;
/** The adviser thinks for this long at a time, and the page has its turn between. */
const SLICE_MS = 12;

const pars = new Map<string, Promise<Trace>>();

export function parFor(game: GameId, date: string): Promise<Trace> {
  let since = performance.now();
  async function pause(): Promise<void> {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  const par = pars.get(game + date) ?? parOf(game, { date }, pause);
  pars.set(game + date, par);
  return par;
}

const openingOf = async (game: GameId, date: string): Promise<RunOpening> => ({
  game,
  day: date,
  challenge: null,
  deal: { date },
  ghosts: [{ ...(await parFor(game, date)), id: PAR }],
});

/** Release 1.2 played the day in a party's room, whose host could end its first game, or cut it short. */
const holdsFirstTry = (room: Room | null): boolean =>
  room?.match?.number === RUN_MATCH && !('lastRound' in Object(room.match.state));

/** The day's one try, which begins if it has not yet. Null if it is over, and only its result is left. */
export async function openDaily(
  { game, path, room }: Daily,
  date: string,
  dress: ClientOptions['dress'],
): Promise<RoomClient | null> {
  const days = useDailies.getState().dailies[path] ?? {};
  const id = dailyRoom(room, date);
  const stored = await storedRoom(id);
  if (holdsFirstTry(stored)) return localClient(id, undefined, dress);
  if (days[date]) return null;
  if (stored?.seq !== 0) await forgetLocalRoom(id);
  const finished = Object.keys(days)
    .filter((day) => days[day])
    .sort();
  for (const old of finished.slice(0, -ROOMS_KEPT).map((day) => dailyRoom(room, day)))
    if (lastBeatOf(old)) void forgetLocalRoom(old);
  noteDay(path, date, null);
  return localClient(id, await openingOf(game, date), dress);
}

/** The same deal again. Nothing of it is kept. */
export const practise = async (game: GameId, date: string, dress: ClientOptions['dress']): Promise<RoomClient> =>
  passingClient(await openingOf(game, date), dress);
