import { scrubPast } from '@flipnight/protocol/chat/strikes';
import { parseReplayId } from '@flipnight/protocol/history/replay-id';
import type { Replay } from '@flipnight/protocol/messages';
import type { Commit, Room, RoomEvent } from '@flipnight/protocol/room';
import { shownCommits } from '../core/exit.ts';
import { loadRoom, readCommits } from '../core/records.ts';
import type { Services } from '../core/services.ts';
import { FEATURES } from '../features.ts';

export const has = (commit: Commit | undefined, type: RoomEvent['type']): boolean =>
  commit?.events.some((event) => event.type === type) ?? false;

/** A replay is the game alone, and anybody who has its link can open it. Null if a commit holds nothing of the game. */
export function asReplayed(commit: Commit, room: Room): Commit | null {
  const [shown] = shownCommits(FEATURES, 'replay', [commit], room);
  return shown?.events.length ? scrubPast(shown, room) : null;
}

/** The last part of the replay's id, if the commit finishes a game. */
export const replayKeyIn = ({ events }: Commit): string | undefined =>
  events.find((event) => event.type === 'finished')?.replayKey;

/** A finished game, cut from a log that is kept whole, as a page's is. Null if there is no such game, or no longer. */
export async function readReplay(
  { log, clock, retention }: Pick<Services, 'log' | 'clock' | 'retention'>,
  id: string,
): Promise<Replay | null> {
  const { room, number = 0, key } = parseReplayId(id) ?? {};
  if (!room) return null;
  const commits: Commit[] = [];
  for await (const page of readCommits(log, room, number - 1)) {
    for (const commit of page) {
      if (has(commit, 'started') !== (commits.length === 0) || has(commit, 'cleared')) return null;
      commits.push(commit);
      if (!has(commit, 'finished')) continue;
      if (replayKeyIn(commit) !== key || clock() - commit.at > retention.replayMs) return null;
      const latest = await loadRoom(log, room);
      return { commits: commits.flatMap((each) => asReplayed(each, latest) ?? []) };
    }
  }
  return null;
}
