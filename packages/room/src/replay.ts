import type { Replay } from '@flipnight/protocol/messages';
import type { Commit, RoomEvent } from '@flipnight/protocol/room';
import { scrubPast } from '@flipnight/protocol/strikes';
import { loadRoom, readCommits } from './records.ts';
import type { Services } from './services.ts';

/** A replay is the game alone: no links, chat or comings and goings. */
const IN_REPLAY: ReadonlySet<RoomEvent['type']> = new Set(['started', 'played', 'seatTaken', 'clockSet', 'finished']);

const has = (commit: Commit | undefined, type: RoomEvent['type']): boolean =>
  commit?.events.some((event) => event.type === type) ?? false;

/** A finished game, cut from its room's log. Null if there is no such game, or no longer. */
export async function readReplay(
  { log, clock, retention }: Pick<Services, 'log' | 'clock' | 'retention'>,
  id: string,
): Promise<Replay | null> {
  const [, room, number] = /^([0-9a-f]{16})-([1-9]\d{0,8})$/.exec(id) ?? [];
  if (!room) return null;
  const commits: Commit[] = [];
  for await (const page of readCommits(log, room, Number(number) - 1)) {
    for (const commit of page) {
      if (has(commit, 'started') !== (commits.length === 0) || has(commit, 'cleared')) return null;
      const { seq, at } = commit;
      const events = commit.events.filter(({ type }) => IN_REPLAY.has(type));
      if (events.length) commits.push({ seq, at, events });
      if (!has(commit, 'finished')) continue;
      if (clock() - at > retention.replayMs) return null;
      const latest = await loadRoom(log, room);
      return latest.isDeleted ? null : { commits: commits.map((each) => scrubPast(each, latest)) };
    }
  }
  return null;
}
