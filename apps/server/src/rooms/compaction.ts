import { setImmediate as yieldToPlay } from 'node:timers/promises';
import { isPlaying } from '@flipnight/protocol/match/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import type { Log } from '@flipnight/room/core/log';
import { parseCommits, parseRecord, readSnapshot } from '@flipnight/room/core/records';
import { CHECKPOINT_COMMITS } from '@flipnight/room/core/timings';

import { strikeFromResults } from '@flipnight/room/history/results';
import { has, replayKeyIn } from '@flipnight/room/hosting/replays';
import type { Replays, Store } from '../store/store.ts';
import type { ReplayWriter } from './replay-file.ts';
import { replayWriter, restruck, strikesOf } from './replay-file.ts';

/** Records read, or deleted, in one go. Play goes on between two. */
const PAGE = 500;

type Compacted = Pick<Store, keyof Log | keyof Replays | 'trusted'>;

/** Stores each finished game among some commits as a replay. Those before the first start are left from a killed run. */
async function cutReplays(store: Compacted, room: Room, from: number, upTo: number, oldest: number): Promise<void> {
  let game: { readonly number: number; readonly writer: ReplayWriter } | null = null;
  try {
    for (let after = from; after < upTo; after += PAGE) {
      const kept: Commit[] = [];
      for (const commit of parseCommits(await store.read(room.id, after, Math.min(PAGE, upTo - after)), after)) {
        if (has(commit, 'started') || has(commit, 'cleared')) {
          game?.writer.abandon();
          kept.length = 0;
          game = has(commit, 'started') ? { number: commit.seq, writer: replayWriter(room) } : null;
        }
        if (game) kept.push(commit);
        if (!game || !has(commit, 'finished')) continue;
        await game.writer.add(kept.splice(0));
        const data = await game.writer.end();
        if (commit.at > oldest)
          await store.putReplay(
            room.id,
            { number: game.number, finishedAt: commit.at, key: replayKeyIn(commit), strikes: strikesOf(room) },
            data,
          );
        game = null;
      }
      await game?.writer.add(kept);
      await yieldToPlay();
    }
  } finally {
    game?.writer.abandon();
  }
}

/**
 * Turns a room's finished games into replays, and deletes the commits behind its snapshot, short of a game in play.
 * Nothing goes until what takes its place is stored, so it can be killed at any point, and run by several nodes at once.
 * The first run on a room of format 1 is its migration.
 */
export async function compact(store: Compacted, id: string, replayMs: number): Promise<void> {
  const { room } = await readSnapshot(store, id);
  if (room.isDeleted || dueOf(room) === null) return;
  const [first] = await store.read(id, 0, 1);
  if (!first) return;
  const oldest = store.trusted() - replayMs;
  const from = Number(parseRecord(first).seq) - 1;
  const upTo = room.match && isPlaying(room) ? room.match.number - 1 : room.seq;
  await cutReplays(store, room, from, upTo, oldest);
  for (const entry of await store.replays(id)) {
    const strikes = strikesOf(room);
    const data = entry.finishedAt > oldest && entry.strikes !== strikes && (await store.replay(id, entry.number));
    if (data) await store.putReplay(id, { ...entry, strikes }, await restruck(data, room));
    if (entry.finishedAt <= oldest) await store.dropReplay(id, entry.number);
  }
  if (room.struck.length + room.struckNames.length > 0) await strikeFromResults(store, room);
  for (let trimmed = from; trimmed < upTo; trimmed += PAGE)
    await store.trim(id, Math.min(upTo, trimmed + PAGE)).then(() => yieldToPlay());
}

/** Changes whenever there is something new to compact. Null while there has never been. */
export function dueOf(room: Room): string | null {
  const { past, struck, struckNames, match, seq } = room;
  const laps = isPlaying(room) ? 0 : Math.floor(seq / CHECKPOINT_COMMITS);
  return past.length + struck.length + struckNames.length + laps > 0
    ? `${past.at(-1)?.number} ${strikesOf(room)} ${match === null} ${laps}`
    : null;
}
