import { GAME_LIST } from '../game-list.ts';
import type { Commit, Room } from '../room.ts';

/** Whether a commit may wait a moment for others of its kind, on its way to a screen. */
export function isRoutine(room: Room | null, { events }: Commit): boolean {
  const game = room?.match && GAME_LIST[room.match.game];
  const [only] = events;
  return events.length === 1 && only?.type === 'played' && game?.isRoutine?.(only.event) === true;
}
